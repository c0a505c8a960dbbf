id: invocations.gaze-of-two-minds
type: invocation
