#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    hitlab::internal::run()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    hitlab::internal::run();
}
