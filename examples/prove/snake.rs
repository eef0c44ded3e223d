use beepcade::internals::tape::Recorder;
use beepcade::internals::tour::Stage;

pub fn play(_: &Stage, _: &mut Recorder) -> Result<(), String> {
    Err("this game has no prover".into())
}
