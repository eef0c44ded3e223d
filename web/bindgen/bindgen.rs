//! `bindgen MODULE FOLDER NAME` writes the JavaScript that loads a module. wasm-bindgen's own command takes minutes to build.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, module, folder, name] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen MODULE FOLDER NAME".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .remove_producers_section(true)
        .omit_default_module_path(true);
    Ok(bindgen.generate(folder)?)
}
