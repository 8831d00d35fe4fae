//! The library beside its peers, on the same input, with their answers checked to be equal.
//! `benches/run` also installs pygame-ce for it.

mod crowds;
mod masks;
mod race;
mod shapes;

fn main() {
    println!(
        "| Work | hitlab | Peer | Its time | Times as fast |\n| --- | --- | --- | --- | --- |"
    );
    masks::run();
    crowds::run();
    shapes::run();
}
