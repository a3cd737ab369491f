//! Running a portable [`Statement`] on PostgreSQL: alone, or as JSON inside a commit.

use crate::store::statement::Value;
use crate::store::{Row, Statement, StoreError, StoreResult};
use serde::ser::{Serialize, SerializeStruct, Serializer};
use std::error::Error;
use tokio_postgres::types::{ToSql, Type};

/// The driver's own messages are short, such as "db error"; the cause is in their sources.
pub(super) fn failure(error: impl Error + 'static) -> StoreError {
    let mut cause: &(dyn Error + 'static) = &error;
    while let Some(source) = cause.source() {
        cause = source;
    }
    let state = cause.downcast_ref::<tokio_postgres::error::DbError>().map(|error| error.code());
    // Later lines are details, which may quote the row.
    let cause = cause.to_string();
    failure_in(state.map_or("", |state| state.code()), cause.lines().next().unwrap_or_default())
}

pub(super) fn failure_in(sql_state: &str, cause: &str) -> StoreError {
    let cause = format!("PostgreSQL: {cause}");
    match sql_state {
        // `data_corrupted` and `index_corrupted`.
        "XX001" | "XX002" => StoreError::Damaged(cause),
        _ => StoreError::Unavailable(cause),
    }
}

pub(super) fn parameter(value: &Value) -> (&(dyn ToSql + Sync), Type) {
    match value {
        Value::Integer(number) => (number, Type::INT8),
        Value::Text(text) => (text, Type::TEXT),
        Value::Boolean(flag) => (flag, Type::BOOL),
    }
}

pub(super) fn row(row: &tokio_postgres::Row) -> StoreResult<Row> {
    let column = |index: usize| match *row.columns()[index].type_() {
        Type::INT8 => row.try_get(index).map(Value::Integer),
        Type::INT4 => row.try_get(index).map(|it: Option<i32>| Value::Integer(it.map(i64::from))),
        Type::BOOL => row.try_get(index).map(|it: Option<bool>| Value::Integer(it.map(i64::from))),
        _ => row.try_get(index).map(Value::Text),
    };
    (0..row.len()).map(column).collect::<Result<_, _>>().map(Row::new).map_err(failure)
}

/// The form that `run_statements` takes. PL/pgSQL cannot bind a list of any length, so the
/// parameters go as one JSON list, and never into the text.
impl Serialize for Statement {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut pieces = self.text.split('$');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let rest = piece.trim_start_matches(|character: char| character.is_ascii_digit());
            let number = piece[..piece.len() - rest.len()].parse::<usize>().ok();
            let index = number.and_then(|number| number.checked_sub(1));
            // One that was not given fails in its own batch, as it does on SQLite.
            text += &match index.and_then(|index| Some((index, self.params.get(index)?))) {
                Some((index, value)) => format!("($1->>{index})::{}", parameter(value).1),
                None => "$2".to_owned(),
            };
            text += rest;
        }
        let mut fields = serializer.serialize_struct("Statement", 3)?;
        fields.serialize_field("text", &text)?;
        fields.serialize_field("params", &self.params)?;
        fields.serialize_field("is_condition", &self.is_condition)?;
        fields.end()
    }
}
