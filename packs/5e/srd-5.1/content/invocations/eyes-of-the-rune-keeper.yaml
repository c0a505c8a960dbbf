id: invocations.eyes-of-the-rune-keeper
type: invocation
