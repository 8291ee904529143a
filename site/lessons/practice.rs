//! "Practise this": one page that opens the game just before a technique is needed.

use super::examples::Moment;
use super::{Lesson, PRACTICE};
use crate::pipeline::Page;
use crate::site::Site;
use anyhow::Result;
use serde_json::{Value, json};
use sudoku_press_generator::{Cell, Rating, Technique};

/// The address of a technique's first exercise, from the site's root.
pub fn link(technique: Technique) -> String {
    format!("{PRACTICE}#{}", name(technique, 0))
}

fn name(technique: Technique, index: usize) -> String {
    format!("{}-{}", technique.name(), index + 1)
}

pub fn page(site: &Site, lessons: &[Lesson]) -> Result<Page> {
    let title = site.strings.get("practice.title")?;
    let mut exercises = Vec::new();
    for &Lesson { technique, ref examples } in lessons {
        let technique_name = site.strings.named("techniques", technique.name())?;
        let task = site.strings.fill("practice.task", &[("technique", &technique_name)])?;
        let moments = examples.exercises();
        for (index, moment) in moments.iter().enumerate() {
            exercises.push(json!({
                "name": name(technique, index),
                "next": name(technique, (index + 1) % moments.len()),
                "lesson": format!("{}.html", technique.name()),
                "task": task,
                "puzzle": puzzle(moment, title),
            }));
        }
    }
    Ok(Page::new("practice.html", title)
        .described(site.strings.get("practice.description")?)
        .with_data("exercises", &exercises))
}

/// The digits found so far become givens, and the candidates become notes.
fn puzzle(Moment { position, step }: &Moment, title: &str) -> Value {
    let givens = position.grid().to_string();
    // Its save is keyed by the position, so it never meets another exercise's.
    let id = format!("practice:{}:{givens}", step.technique.name());
    let mut puzzle = json!({ "id": id, "givens": givens, "title": title });
    // Notes would give a single away.
    if step.technique.rating() > Rating::Easy {
        puzzle["notes"] = Cell::all().map(|cell| position.digits_at(cell).bits()).collect();
    }
    puzzle
}
