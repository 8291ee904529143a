//! A book's settings as a form holds them: JSON with the names of the file.
//!
//! A form's changes are written into the file that it opened, so comments and spellings survive.

use crate::file::SectionTable;
use crate::{BookFile, Fault};
use serde_json::Value as Json;
use sudoku_press_paper::Colour;
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, Value};

/// New settings are written in this order, and then the others by name.
const FIRST: [&str; 6] = ["title", "subtitle", "author", "kind", "level", "numbers"];

/// In a section, its place in the file that was opened. It is not written.
const PLACE: &str = "place";

impl BookFile {
    /// Its settings. Those that a form offers as choices have one spelling each.
    pub fn to_json(&self) -> Json {
        let mut settings = json(toml::Value::Table(self.text.content.parse().unwrap_or_default()));
        if let Some(Colour([red, green, blue])) = self.table.cover.colour.map(|it| it.0) {
            settings["cover"].as_object_mut().map(|cover| cover.remove("color"));
            settings["cover"]["colour"] = format!("#{red:02x}{green:02x}{blue:02x}").into();
        }
        for (place, section) in self.table.sections.iter().enumerate() {
            respell(&mut settings["section"][place], section);
            settings["section"][place][PLACE] = place.into();
        }
        settings
    }
}

fn respell(written: &mut Json, SectionTable { kind, level, numbers, .. }: &SectionTable) {
    if let Some(kind) = kind {
        written["kind"] = kind.0.name().into();
    }
    if let Some(levels) = level {
        written["level"] = levels.0.iter().map(|level| level.name()).collect();
    }
    if let Some(numbers) = numbers {
        written["numbers"] = numbers.to_string().into();
    }
}

fn json(value: toml::Value) -> Json {
    match value {
        toml::Value::String(text) => text.into(),
        toml::Value::Integer(number) => number.into(),
        toml::Value::Float(number) => number.into(),
        toml::Value::Boolean(choice) => choice.into(),
        toml::Value::Datetime(day) => day.to_string().into(),
        toml::Value::Array(list) => list.into_iter().map(json).collect(),
        toml::Value::Table(table) => table.into_iter().map(|(name, it)| (name, json(it))).collect(),
    }
}

/// The text of the `opened` file, changed to have these settings but for those that are empty.
/// They are checked when it is read.
pub fn from_json(settings: &Json, opened: &BookFile) -> Result<String, Fault> {
    let before = opened.to_json();
    let mut book = opened.text.content.parse::<DocumentMut>().map_err(|it| Fault::new("", it))?;
    let last_words = book.trailing().as_str().unwrap_or_default().to_owned();
    book.set_trailing("");
    let cover = book.remove("cover").and_then(|it| it.into_table().ok());
    let sections = book.remove("section").and_then(|it| it.into_array_of_tables().ok());

    change(&mut book, &before, settings);
    let mut text = book.to_string();
    let had_cover = cover.is_some();
    let mut cover = cover.unwrap_or_default();
    if before["cover"]["colour"] != settings["cover"]["colour"] {
        cover.remove("color");
    }
    change(&mut cover, &before["cover"], &settings["cover"]);
    if had_cover || !cover.is_empty() {
        cover.set_dotted(false);
        cover.set_implicit(false);
        text += &headed("cover", Item::Table(cover));
    }
    for section in settings["section"].as_array().into_iter().flatten() {
        let place = section[PLACE].as_u64().map_or(usize::MAX, |place| place as usize);
        let mut table = sections.as_ref().and_then(|it| it.get(place)).cloned().unwrap_or_default();
        change(&mut table, &before["section"][place], section);
        text += &headed("section", Item::ArrayOfTables(ArrayOfTables::from_iter([table])));
    }
    Ok(text + &last_words)
}

/// Writes into `table` just what differs between `before` and `after`.
fn change(table: &mut Table, before: &Json, after: &Json) {
    let names = [before, after].into_iter().filter_map(Json::as_object).flat_map(|it| it.keys());
    let mut names = Vec::from_iter(names.map(String::as_str));
    names.retain(|name| !["cover", "section", PLACE].contains(name) && before[name] != after[name]);
    names.sort_by_key(|name| FIRST.iter().position(|it| it == name).unwrap_or(FIRST.len()));
    for name in names {
        match (filled(&after[name]), table.get_mut(name).and_then(Item::as_value_mut)) {
            (None, _) => _ = table.remove(name),
            (Some(new), None) => _ = table.insert(name, Item::Value(new)),
            (Some(mut new), Some(old)) => {
                *new.decor_mut() = old.decor().clone();
                *old = new;
            }
        }
    }
}

fn filled(value: &Json) -> Option<Value> {
    match value {
        Json::Null | Json::Object(_) => None,
        Json::Bool(choice) => Some((*choice).into()),
        Json::Number(it) => it.as_i64().map(Value::from).or(it.as_f64().map(Value::from)),
        Json::String(text) => (!text.is_empty()).then(|| text.into()),
        Json::Array(list) => (!list.is_empty()).then(|| list.iter().filter_map(filled).collect()),
    }
}

/// A table under its header, after a blank line. Alone in a document, it cannot go back to its old place.
fn headed(name: &str, table: Item) -> String {
    let mut document = DocumentMut::new();
    document.insert(name, table);
    let text = document.to_string();
    if text.starts_with('\n') { text } else { format!("\n{text}") }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    const TYPED: &str = "# Winter\ntitle   = 'Ours'  # for now\nauthor = \"Us\"\n\n[cover]\ncolor = \"teal\"\n\n\
        # Gentle\n[[section]]\nlevel = \"Easy, hard\"\nnumbers = \"5\"\n\n\
        # January\n[[section]]\ndates = 2027-01-01\n# The end\n";

    fn read(text: &str) -> BookFile {
        BookFile::read("book.toml", text.as_bytes()).unwrap()
    }

    #[test]
    fn a_new_file_holds_the_settings_of_its_form() {
        let settings = json!({
            "title": "A \"B\" \\ '''", "author": "", "copyright": "One\nTwo", "large_print": true,
            "cover": {"spine": 0.5, "front": null},
            "section": [{"level": ["easy", "hard"], "numbers": "1-9", "per_page": 2}, {"file": "a.txt"}],
        });
        let text = from_json(&settings, &read("")).unwrap();
        assert!(
            text.starts_with("title = ") && !text.contains("author") && !text.contains("front")
        );
        let file = read(&text);
        assert_eq!(file.table.title.0.as_str(), settings["title"]);
        assert_eq!(file.files(), ["a.txt"]);
        assert_eq!(from_json(&file.to_json(), &read("")).unwrap(), text);

        let reversed = text.replace("1-9", "9-1");
        let slip = BookFile::read("book.toml", reversed.as_bytes()).err().unwrap();
        assert_eq!(slip.setting, "section.0.numbers");
    }

    #[test]
    fn an_opened_file_changes_only_where_the_form_does() {
        let file = read(TYPED);
        let mut settings = file.to_json();
        assert_eq!(settings["cover"], json!({"colour": "#008080"}));
        assert_eq!(settings["section"][0]["level"], json!(["easy", "hard"]));
        assert_eq!(from_json(&settings, &file).unwrap(), TYPED);

        settings["title"] = "Yours".into();
        settings["author"] = "".into();
        settings["cover"]["colour"] = "#000000".into();
        settings["section"].as_array_mut().unwrap().swap(0, 1);
        assert_eq!(
            from_json(&settings, &file).unwrap(),
            "# Winter\ntitle   = \"Yours\"  # for now\n\n[cover]\ncolour = \"#000000\"\n\n\
             # January\n[[section]]\ndates = 2027-01-01\n\n\
             # Gentle\n[[section]]\nlevel = \"Easy, hard\"\nnumbers = \"5\"\n# The end\n"
        );
    }

    #[test]
    fn inline_and_dotted_tables_lose_no_setting() {
        for cover in ["cover.blurb = 'Hi'", "cover = {blurb = 'Hi'}"] {
            let file = read(&format!("title = 'T'\n{cover}\nsection = [{{file = 'a.txt'}}]"));
            assert_eq!(read(&from_json(&file.to_json(), &file).unwrap()).to_json(), file.to_json());
        }
    }
}
