//! Slow work that makes a bot play better. Whoever runs the bots decides if and when it is done.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, Weak};

/// Something that a [`Library`](crate::Library) keeps, and that can be worked out once.
pub(crate) trait Subject: Send + Sync + 'static {
    fn work_out(&self);
}

/// Work of seconds to a minute, after which a bot plays better under one set of rules.
///
/// The result stays in the [`Library`](crate::Library) that the study came from. Two studies
/// are equal if they would work out the same thing there.
#[derive(Debug, Clone)]
pub struct Study(Weak<dyn Subject>);

impl Study {
    pub(crate) fn of(subject: &Arc<impl Subject>) -> Self {
        Self(Arc::downgrade(subject) as Weak<dyn Subject>)
    }

    /// Does the work, unless it is done or the library has dropped those rules.
    pub fn run(&self) {
        if let Some(subject) = self.0.upgrade() {
            subject.work_out();
        }
    }
}

impl PartialEq for Study {
    fn eq(&self, other: &Self) -> bool {
        self.0.ptr_eq(&other.0)
    }
}

impl Eq for Study {}

impl Hash for Study {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.as_ptr().cast::<()>().hash(state);
    }
}
