use std::process::ExitCode;

fn main() -> ExitCode {
    pagella_grader::run_helper_if_asked(&[pagella::similarity::PARSER]);
    pagella::cli::main()
}
