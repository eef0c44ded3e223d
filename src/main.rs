fn main() -> std::process::ExitCode {
    beepcade::main()
}
