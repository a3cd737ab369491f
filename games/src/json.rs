//! JSON written straight from a game's state, for the message that follows every move.
//!
//! Building the protocol's types first takes some forty allocations. Values still go through
//! serde, and tests hold the result to what those types give, byte for byte.

use serde::Serialize;
use std::any::Any;
use std::ops::Range;
use std::sync::Arc;

/// Of a field's name with its punctuation.
const LONGEST_KEY: usize = 24;

/// Appends to a buffer, and puts in the commas.
pub(crate) struct Json<'a> {
    bytes: &'a mut Vec<u8>,
    needs_comma: bool,
    /// What [`Json::fields_once`] last wrote, and where its text is.
    written_once: Option<(Arc<dyn Any>, Range<usize>)>,
}

impl<'a> Json<'a> {
    pub(crate) fn new(bytes: &'a mut Vec<u8>) -> Self {
        Self { bytes, needs_comma: false, written_once: None }
    }

    #[inline]
    fn start_item(&mut self) {
        if std::mem::replace(&mut self.needs_comma, true) {
            self.bytes.push(b',');
        }
    }

    /// Inlined, so that the name and its punctuation are copied as one constant.
    #[inline(always)]
    pub(crate) fn key(&mut self, name: &'static str) -> &mut Self {
        let (mut key, end) = ([b'"'; LONGEST_KEY], 1 + name.len());
        key[1..end].copy_from_slice(name.as_bytes());
        key[end + 1] = b':';
        self.start_item();
        self.bytes.extend_from_slice(&key[..end + 2]);
        self.needs_comma = false;
        self
    }

    #[inline(always)]
    pub(crate) fn field(&mut self, name: &'static str, value: impl Serialize) -> &mut Self {
        self.key(name).value(value)
    }

    /// Leaves the field out if there is no value.
    #[inline(always)]
    pub(crate) fn field_if(
        &mut self,
        name: &'static str,
        value: Option<impl Serialize>,
    ) -> &mut Self {
        match value {
            Some(value) => self.field(name, value),
            None => self,
        }
    }

    pub(crate) fn value(&mut self, value: impl Serialize) -> &mut Self {
        self.start_item();
        serde_json::to_writer(&mut *self.bytes, &value).expect("a message is plain data");
        self
    }

    /// A string that needs no escapes, as `write` appends it. It is never for a user's text.
    #[inline(always)]
    pub(crate) fn plain_text(&mut self, write: impl FnOnce(&mut Vec<u8>)) -> &mut Self {
        self.start_item();
        self.bytes.push(b'"');
        write(self.bytes);
        self.bytes.push(b'"');
        self
    }

    /// Adds whatever `gather` pushes to the list that is being written.
    pub(crate) fn items<T: Serialize>(&mut self, gather: impl FnOnce(&mut Vec<T>)) {
        let mut items = Vec::new();
        gather(&mut items);
        for item in items {
            self.value(item);
        }
    }

    /// Adds the fields of `object`, which has some, to the object that is being written.
    pub(crate) fn fields_of(&mut self, object: impl Serialize) {
        self.start_item();
        let brace = self.bytes.len();
        self.needs_comma = false;
        self.value(object);
        self.bytes.remove(brace);
        self.bytes.pop();
    }

    /// Adds the fields that `write` gives for `source`, or copies them if it was the last source.
    pub(crate) fn fields_once<T: Any>(&mut self, source: &Arc<T>, write: impl FnOnce(&mut Self)) {
        self.start_item();
        let (source, start): (Arc<dyn Any>, _) = (source.clone(), self.bytes.len());
        match &self.written_once {
            Some((last, text)) if Arc::ptr_eq(last, &source) => {
                self.bytes.extend_from_within(text.clone());
            }
            _ => {
                self.needs_comma = false;
                write(self);
                self.written_once = Some((source, start..self.bytes.len()));
            }
        }
    }

    pub(crate) fn object(&mut self, fill: impl FnOnce(&mut Self)) -> &mut Self {
        self.enclose(*b"{}", fill)
    }

    pub(crate) fn list(&mut self, fill: impl FnOnce(&mut Self)) -> &mut Self {
        self.enclose(*b"[]", fill)
    }

    fn enclose(&mut self, [open, close]: [u8; 2], fill: impl FnOnce(&mut Self)) -> &mut Self {
        self.start_item();
        self.bytes.push(open);
        self.needs_comma = false;
        fill(self);
        self.bytes.push(close);
        self.needs_comma = true;
        self
    }
}
