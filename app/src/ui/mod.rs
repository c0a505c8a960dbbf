pub fn open_window(_: crate::document::Workspace) -> Result<(), String> {
    Ok(())
}
