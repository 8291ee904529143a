//! Tells Cargo that the default content and templates are compiled in.

fn main() {
    println!("cargo::rerun-if-changed=content");
    println!("cargo::rerun-if-changed=templates");
}
