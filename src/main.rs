fn main() -> std::process::ExitCode {
    hitlab::cli::run()
}
