//! "Practise this": one page that opens the game just before a technique is needed.

use super::examples::Moment;
use super::{Lesson, PRACTICE};
use crate::load::Site;
use crate::load::puzzles::rules_text;
use crate::pipeline::Page;
use anyhow::Result;
use serde_json::{Value, json};
use sudoku_press_generator::{Cell, Rating, Sudoku, Technique};

/// The address of a technique's first exercise, from the site's root.
pub fn link(technique: Technique) -> String {
    link_to(technique, 0)
}

fn link_to(technique: Technique, index: usize) -> String {
    format!("{PRACTICE}#{}", name(technique, index))
}

fn name(technique: Technique, index: usize) -> String {
    format!("{}-{}", technique.name(), index + 1)
}

pub fn page(site: &Site, lessons: &[Lesson]) -> Result<Page> {
    let title = site.strings.get("practice.title")?;
    let mut exercises = Vec::new();
    for &Lesson { technique, ref examples } in lessons {
        let technique_name = site.strings.named("techniques", technique.name())?;
        let moments = examples.exercises(technique);
        for (index, moment) in moments.iter().enumerate() {
            let places = moment.step.place.is_some();
            let task = if places { "practice.place_task" } else { "practice.remove_task" };
            let mut puzzle = puzzle(moment, title);
            puzzle["listed"] = json!({ "page": link_to(technique, index) });
            exercises.push(json!({
                "name": name(technique, index),
                "next": name(technique, (index + 1) % moments.len()),
                "lesson": format!("{}.html", technique.name()),
                "task": site.strings.fill(task, &[("technique", &technique_name)])?,
                "strikes": !places,
                "puzzle": puzzle,
            }));
        }
    }
    Ok(Page::new("lessons/practice.html", title)
        .searched_as(Some(site.strings.get("search.practice")?))
        .described(site.strings.get("practice.description")?)
        .with_data("exercises", &exercises))
}

/// The digits found so far become givens, and the candidates become notes.
fn puzzle(Moment { position, step }: &Moment, title: &str) -> Value {
    let givens = position.grid().to_string();
    // Its save is keyed by the position, so it never meets another exercise's.
    let rules = rules_text(&Sudoku::new(position.rules().clone(), *position.grid()).into());
    let id = format!("practice:{}:{givens}{rules}", step.technique.name());
    let mut puzzle = json!({ "id": id, "givens": givens, "rules": rules, "title": title });
    puzzle["practises"] = step.technique.name().into();
    // Notes would give a single away.
    if step.place.is_none() || step.technique.rating() > Rating::Easy {
        puzzle["notes"] = Cell::all().map(|cell| position.digits_at(cell).bits()).collect();
    }
    puzzle
}
