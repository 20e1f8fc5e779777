//! Three tables, each of which refers to the one before, and the worst rows that they allow.

use fastrand::Rng;

const ROWS: usize = 6;

pub struct Schema(pub Vec<Table>);

#[derive(Clone)]
pub struct Table {
    pub name: String,
    /// `id`, `a`, `b`, and in a child `parent`.
    pub columns: Vec<Column>,
    pub has_trigger: bool,
}

#[derive(Clone)]
pub struct Column {
    pub name: &'static str,
    pub is_required: bool,
    pub key: Option<Key>,
    pub has_check: bool,
    /// The parent, and what deleting from it does.
    pub reference: Option<(String, &'static str)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Primary,
    Unique,
    Index,
}

impl Column {
    fn plain(name: &'static str) -> Column {
        Column { name, is_required: false, key: None, has_check: false, reference: None }
    }

    fn sql(&self) -> String {
        let mut sql = format!("{} text", self.name);
        sql += if self.is_required { " not null" } else { "" };
        sql += match self.key {
            Some(Key::Primary) => " primary key",
            Some(Key::Unique) => " unique",
            _ => "",
        };
        if self.has_check {
            sql += &format!(" check ({} not like '%.3')", self.name);
        }
        if let Some((parent, action)) = &self.reference {
            sql += &format!(" references {parent} (id) on delete {action}");
        }
        sql
    }

    /// A value that says which cell it is, but for a null in the first two rows and a repeat in the last, where the
    /// column allows them.
    fn sample(&self, table: &str, row: usize) -> String {
        let number = if row == ROWS - 1 && self.key.is_none() { row - 1 } else { row };
        match &self.reference {
            _ if row < 2 && !self.is_required && self.key != Some(Key::Primary) => "null".to_owned(),
            Some((parent, _)) => format!("'{parent}.id.{number}'"),
            None => format!("'{table}.{}.{number}{}'", self.name, if self.has_check { "!" } else { "" }),
        }
    }
}

impl Table {
    pub fn create(&self, name: &str) -> String {
        format!("create table {name} ({});\n", self.columns.iter().map(Column::sql).collect::<Vec<_>>().join(", "))
    }

    /// Its indexes and its trigger.
    pub fn attachments(&self) -> String {
        let name = &self.name;
        let indexed = self.columns.iter().filter(|column| column.key == Some(Key::Index)).map(|column| column.name);
        let mut sql: String =
            indexed.map(|it| format!("create unique index if not exists {name}_{it} on {name} ({it});\n")).collect();
        if self.has_trigger {
            sql += &format!("create trigger if not exists {name}_watch after insert on {name} begin select 1; end;\n");
        }
        sql
    }

    pub fn names(&self) -> Vec<&'static str> {
        self.columns.iter().map(|column| column.name).collect()
    }
}

impl Schema {
    pub fn random(random: &mut Rng) -> Schema {
        let mut tables: Vec<Table> = Vec::new();
        for name in ["app__top", "app__middle", "app__bottom"] {
            let mut columns = vec![Column { key: Some(Key::Primary), ..Column::plain("id") }];
            columns.extend(["a", "b"].map(|name| Column {
                is_required: random.u8(..3) == 0,
                key: random.choice([None, None, None, Some(Key::Unique), Some(Key::Index)]).unwrap(),
                has_check: random.u8(..5) == 0,
                ..Column::plain(name)
            }));
            if let Some(parent) = tables.last().filter(|_| random.u8(..4) > 0) {
                let action = random.choice(["cascade", "cascade", "set null", "set default", "no action"]).unwrap();
                let is_required = !action.starts_with("set") && random.bool();
                columns.push(Column {
                    is_required,
                    reference: Some((parent.name.clone(), action)),
                    ..Column::plain("parent")
                });
            }
            tables.push(Table { name: name.to_owned(), columns, has_trigger: random.u8(..4) == 0 });
        }
        Schema(tables)
    }

    pub fn sql(&self) -> String {
        self.0.iter().map(|table| table.create(&table.name) + &table.attachments()).collect()
    }

    pub fn sample_rows(&self) -> String {
        let insert = |Table { name, columns, .. }: &Table, row| {
            let values: Vec<String> = columns.iter().map(|column| column.sample(name, row)).collect();
            format!("insert into {name} values ({});", values.join(", "))
        };
        self.0.iter().flat_map(|table| (0..ROWS).map(move |row| insert(table, row))).collect()
    }
}
