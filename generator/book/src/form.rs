//! A book's settings as a form holds them: JSON with the names of the file.

use crate::{BookFile, Fault};
use serde_json::Value as Json;
use toml::{Table, Value};

/// These lead a table, and the other settings follow by name.
const FIRST: [&str; 6] = ["title", "subtitle", "author", "kind", "level", "numbers"];

impl BookFile {
    /// Its settings as they are written.
    pub fn to_json(&self) -> String {
        json(Value::Table(self.text.content.parse().unwrap_or_default())).to_string()
    }
}

fn json(value: Value) -> Json {
    match value {
        Value::String(text) => text.into(),
        Value::Integer(number) => number.into(),
        Value::Float(number) => number.into(),
        Value::Boolean(choice) => choice.into(),
        Value::Datetime(day) => day.to_string().into(),
        Value::Array(list) => list.into_iter().map(json).collect(),
        Value::Table(table) => table.into_iter().map(|(name, it)| (name, json(it))).collect(),
    }
}

/// The text of a book file with these settings, but for those that are null or empty.
/// They are checked when it is read.
pub fn from_json(settings: &str) -> Result<String, Fault> {
    let settings = serde_json::from_str(settings).map_err(|error| Fault::new("", error))?;
    let Some(Value::Table(mut book)) = filled(settings) else { return Ok(String::new()) };
    let (cover, sections) = (book.remove("cover"), book.remove("section"));
    let mut text = lines(&book);
    if let Some(Value::Table(cover)) = cover.filter(|it| *it != Table::new().into()) {
        text += &format!("\n[cover]\n{}", lines(&cover));
    }
    for section in sections.iter().filter_map(Value::as_array).flatten().filter_map(Value::as_table)
    {
        text += &format!("\n[[section]]\n{}", lines(section));
    }
    Ok(text)
}

fn filled(value: Json) -> Option<Value> {
    match value {
        Json::Null => None,
        Json::Bool(choice) => Some(choice.into()),
        Json::Number(it) => it.as_i64().map(Value::from).or(it.as_f64().map(Value::from)),
        Json::String(text) => (!text.is_empty()).then(|| text.into()),
        Json::Array(list) if list.is_empty() => None,
        Json::Array(list) => Some(Value::Array(list.into_iter().filter_map(filled).collect())),
        Json::Object(table) => Some(Value::Table(
            table.into_iter().filter_map(|(name, it)| Some((name, filled(it)?))).collect(),
        )),
    }
}

fn lines(table: &Table) -> String {
    let mut settings = Vec::from_iter(table);
    settings.sort_by_key(|(name, _)| FIRST.iter().position(|it| it == name).unwrap_or(FIRST.len()));
    let line = |(name, value): (&String, &Value)| Table::from_iter([(name.clone(), value.clone())]);
    settings.into_iter().map(|setting| line(setting).to_string()).collect()
}

#[test]
fn a_form_and_its_file_hold_the_same_settings() {
    let settings = serde_json::json!({
        "title": "A \"B\" \\ '''", "author": "", "copyright": "One\nTwo", "large_print": true,
        "cover": {"spine": 0.5, "front": null},
        "section": [{"level": ["easy", "hard"], "numbers": "1-9", "per_page": 2}, {"file": "a.txt"}],
    });
    let text = from_json(&settings.to_string()).unwrap();
    assert!(text.starts_with("title = ") && !text.contains("author") && !text.contains("front"));
    let file = BookFile::read("book.toml", text.as_bytes()).unwrap();
    assert_eq!(file.table.title.0.as_str(), settings["title"]);
    assert_eq!(file.files(), ["a.txt"]);
    assert_eq!(from_json(&file.to_json()).unwrap(), text);

    let slip = BookFile::read("book.toml", text.replace("1-9", "9-1").as_bytes()).err().unwrap();
    assert_eq!(slip.setting, "section.0.numbers");
}
