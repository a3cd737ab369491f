//! Running a portable [`Statement`] on SQLite.

use crate::store::statement::Value;
use crate::store::{Row, Statement, StoreError, StoreResult};
use rusqlite::types::{Assign, ValueRef};
use rusqlite::{CachedStatement, Connection, ErrorCode, ToSql, params_from_iter};

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        let cause = format!("SQLite: {error}");
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged(cause),
            _ => Self::Unavailable(cause),
        }
    }
}

impl ToSql for Value {
    fn to_sql(&self, to: Assign) -> rusqlite::Result<()> {
        match self {
            Self::Integer(number) => number.to_sql(to),
            Self::Text(text) => text.to_sql(to),
            Self::Boolean(flag) => flag.to_sql(to),
        }
    }
}

/// SQLite numbers `$2` by where it first stands, and only `?2` by its digits.
fn prepare<'a>(db: &'a Connection, statement: &Statement) -> rusqlite::Result<CachedStatement<'a>> {
    db.prepare_cached(&statement.text.replace('$', "?"))
}

/// Gives how many rows changed.
pub(super) fn execute(db: &Connection, statement: &Statement) -> rusqlite::Result<usize> {
    prepare(db, statement)?.execute(params_from_iter(&statement.params))
}

pub(super) fn query(db: &Connection, statement: &Statement) -> StoreResult<Vec<Row>> {
    let mut prepared = prepare(db, statement)?;
    let columns = 0..prepared.column_count();
    let read = |row: &rusqlite::Row<'_>| {
        let values = columns.clone().map(|index| value(row.get_ref(index)?));
        values.collect::<StoreResult<_>>().map(Row::new)
    };
    prepared.query_and_then(params_from_iter(&statement.params), read)?.collect()
}

fn value(column: ValueRef<'_>) -> StoreResult<Value> {
    match column {
        ValueRef::Null => Ok(Value::Integer(None)),
        ValueRef::Integer(number) => Ok(number.into()),
        ValueRef::Text(bytes) if let Ok(text) = str::from_utf8(bytes) => Ok(text.into()),
        _ => Err(StoreError::Damaged("a column holds neither a number nor text".to_owned())),
    }
}
