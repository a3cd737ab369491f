//! SQL that both databases take, its parameters, and the rows that it gives.

use super::{StoreError, StoreResult};
use std::borrow::Cow;

/// A parameter or a column. A null has a type, since PostgreSQL needs one.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
#[serde(untagged)]
pub(crate) enum Value {
    Integer(Option<i64>),
    Text(Option<String>),
    Boolean(bool),
}

/// The text names its parameters `$1`, `$2` and so on, and has no other `$`.
#[derive(Debug, Clone)]
pub(crate) struct Statement {
    pub(super) text: Cow<'static, str>,
    pub(super) params: Vec<Value>,
    pub(super) is_condition: bool,
}

/// `statement!("SELECT name FROM players WHERE id = $1", id)`
macro_rules! statement {
    ($text:expr $(, $param:expr)* $(,)?) => {
        $crate::store::Statement::new($text, vec![$($param.into()),*])
    };
}
pub(crate) use statement;

impl Statement {
    pub(crate) fn new(text: impl Into<Cow<'static, str>>, params: Vec<Value>) -> Self {
        Self { text: text.into(), params, is_condition: false }
    }

    /// Makes it a write that must change a row, or else its whole batch is undone.
    pub(crate) fn or_conflict(self) -> Self {
        Self { is_condition: true, ..self }
    }
}

macro_rules! values_from {
    ($($type:ty: $variant:ident($convert:expr),)*) => {$(
        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                Self::$variant($convert(value))
            }
        }
    )*};
}

values_from! {
    i64: Integer(Some),
    u64: Integer(|number: u64| Some(number.cast_signed())),
    bool: Boolean(bool::from),
    String: Text(Some),
    Option<String>: Text(Option::from),
    &str: Text(|text: &str| Some(text.to_owned())),
    &String: Text(|text: &String| Some(text.clone())),
}

/// The columns of one row, to be taken in order.
pub(crate) struct Row(std::vec::IntoIter<Value>);

impl Row {
    pub(super) fn new(columns: Vec<Value>) -> Self {
        Self(columns.into_iter())
    }

    pub(super) fn into_rest(self) -> Vec<Value> {
        self.0.collect()
    }

    pub(crate) fn optional_text(&mut self) -> StoreResult<Option<String>> {
        match self.0.next() {
            Some(Value::Text(text)) => Ok(text),
            // SQLite's nulls have no type.
            Some(Value::Integer(None)) => Ok(None),
            _ => Err(misfit("text")),
        }
    }

    pub(crate) fn text(&mut self) -> StoreResult<String> {
        self.optional_text()?.ok_or_else(|| misfit("text"))
    }

    pub(crate) fn optional_integer(&mut self) -> StoreResult<Option<i64>> {
        match self.0.next() {
            Some(Value::Integer(number)) => Ok(number),
            Some(Value::Boolean(flag)) => Ok(Some(flag.into())),
            _ => Err(misfit("a number")),
        }
    }

    pub(crate) fn integer(&mut self) -> StoreResult<i64> {
        self.optional_integer()?.ok_or_else(|| misfit("a number"))
    }

    pub(crate) fn boolean(&mut self) -> StoreResult<bool> {
        Ok(self.integer()? != 0)
    }
}

fn misfit(wanted: &str) -> StoreError {
    StoreError::Damaged(format!("a column does not hold {wanted}"))
}
