#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    hitlab::cli::run()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    hitlab::app::page::run();
}
