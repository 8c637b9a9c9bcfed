//! Values and errors, between the shared queries and PostgreSQL.

use std::{error::Error, fmt::Write, iter};

use bytes::BytesMut;
use lobby_server::store::sql::{Columns, Failure, SqlResult, Value};
use tokio_postgres::{
    error::Severity,
    types::{FromSql, IsNull, ToSql, Type, to_sql_checked},
};

type Cause = Box<dyn Error + Send + Sync>;

/// A statement with its parameters written `$1`, `$2`. As in SQLite, a bare `?` is the one after the
/// highest so far. No statement has a question mark anywhere else.
pub(super) fn numbered(sql: &str) -> String {
    let (mut parts, mut highest) = (sql.split('?'), 0);
    let mut numbered = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let rest = part.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = part[..part.len() - rest.len()].parse().unwrap_or(highest + 1);
        highest = number.max(highest);
        write!(numbered, "${number}{rest}").ok();
    }
    numbered
}

/// A value that takes the type which PostgreSQL has worked out for its place.
#[derive(Debug)]
pub(super) struct Typed<'a>(pub(super) Value<'a>);

impl ToSql for Typed<'_> {
    fn to_sql(&self, kind: &Type, out: &mut BytesMut) -> Result<IsNull, Cause> {
        match (&self.0, kind) {
            (Value::Null, _) => Ok(IsNull::Yes),
            (&Value::Integer(number), &Type::BOOL) => (number != 0).to_sql(kind, out),
            (&Value::Integer(number), &Type::INT4) => i32::try_from(number)?.to_sql(kind, out),
            (&Value::Integer(number), &Type::FLOAT8) => {
                f64::from(i32::try_from(number)?).to_sql(kind, out)
            }
            (Value::Integer(number), _) => number.to_sql_checked(kind, out),
            (Value::Real(number), _) => number.to_sql_checked(kind, out),
            (Value::Text(text), _) => text.to_sql_checked(kind, out),
            (Value::Blob(bytes), _) => bytes.to_sql_checked(kind, out),
        }
    }

    fn accepts(_: &Type) -> bool {
        true
    }

    to_sql_checked!();
}

impl<'a> FromSql<'a> for Typed<'a> {
    fn from_sql(kind: &Type, raw: &'a [u8]) -> Result<Self, Cause> {
        Ok(Self(match *kind {
            Type::BOOL => Value::Integer(bool::from_sql(kind, raw)?.into()),
            Type::INT4 => Value::Integer(i32::from_sql(kind, raw)?.into()),
            Type::INT8 => Value::Integer(i64::from_sql(kind, raw)?),
            Type::FLOAT8 => Value::Real(f64::from_sql(kind, raw)?),
            Type::TEXT | Type::NAME => Value::Text(str::from_utf8(raw)?.into()),
            Type::BYTEA => Value::Blob(raw.into()),
            _ => return Err(format!("no value has the type {kind}").into()),
        }))
    }

    fn from_sql_null(_: &Type) -> Result<Self, Cause> {
        Ok(Self(Value::Null))
    }

    fn accepts(_: &Type) -> bool {
        true
    }
}

pub(super) struct Fetched(pub(super) tokio_postgres::Row);

impl Columns for Fetched {
    fn value(&self, column: usize) -> SqlResult<Value<'_>> {
        let typed = self.0.try_get::<_, Typed<'_>>(column);
        typed.map(|typed| typed.0).map_err(|error| Failure::unreadable(describe(&error)))
    }
}

/// An error's text. The server's details are left out, since they quote rows.
fn describe(error: &tokio_postgres::Error) -> String {
    if let Some(reported) = error.as_db_error() {
        return reported.message().into();
    }
    let causes = iter::successors(Some(error as &dyn Error), |&error| error.source());
    causes.map(ToString::to_string).collect::<Vec<_>>().join(": ")
}

/// Why a statement has no result.
#[derive(Debug, thiserror::Error)]
pub(super) enum StatementError {
    #[error("{}", describe(.0))]
    Failed(#[from] tokio_postgres::Error),
    #[error("the database does not answer")]
    Silent,
}

impl StatementError {
    /// The code with which the server refused a statement, if it did so and kept the connection.
    pub(super) fn sqlstate(&self) -> Option<&str> {
        let Self::Failed(error) = self else { return None };
        let reported = error.as_db_error()?;
        (reported.parsed_severity() == Some(Severity::Error)).then(|| reported.code().code())
    }
}

impl From<StatementError> for Failure {
    fn from(error: StatementError) -> Self {
        const DATA_EXCEPTION: &str = "22";
        const CONSTRAINT_VIOLATION: &str = "23";
        match error.sqlstate().and_then(|code| code.get(..2)) {
            Some(DATA_EXCEPTION | CONSTRAINT_VIOLATION) => Self::Rows(error.to_string()),
            _ => Self::Database(error.into()),
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn parameters_are_numbered_as_sqlite_numbers_them() {
        assert_eq!(super::numbered("(?, ?) ?1 = ?12, ?"), "($1, $2) $1 = $12, $13");
    }
}
