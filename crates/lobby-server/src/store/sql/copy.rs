//! Copying all that a lobby has stored from one database to another.

use super::{Database, SqlResult, Value};

/// How many rows one statement inserts.
const ROWS_AT_ONCE: usize = 250;

/// A table of the lobby's, and its columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableShape {
    /// Its name.
    pub name: String,
    /// The names of its columns, in order.
    pub columns: Vec<String>,
}

impl TableShape {
    /// Adds all its rows in `from` to `to`.
    ///
    /// # Errors
    /// If either database fails, or a row does not fit.
    pub fn copy(&self, from: &Database<'_>, to: &Database<'_>) -> SqlResult<()> {
        let (name, width) = (&self.name, self.columns.len());
        let columns = self.columns.join(", ");
        let one_row = format!("({})", vec!["?"; width].join(", "));
        let insert = |values: &[Value<'_>]| {
            let rows = vec![one_row.as_str(); values.len() / width].join(", ");
            to.execute(&format!("INSERT INTO {name} ({columns}) VALUES {rows}"), values).map(drop)
        };
        let mut values = Vec::new();
        from.scan(&format!("SELECT {columns} FROM {name}"), (), |row| {
            for column in 0..width {
                values.push(row.0.value(column)?.to_static());
            }
            if values.len() == ROWS_AT_ONCE * width {
                insert(&values)?;
                values.clear();
            }
            Ok(true)
        })?;
        if values.is_empty() { Ok(()) } else { insert(&values) }
    }
}
