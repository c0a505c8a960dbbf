edition: 1
nameField: identity.alias
clocks: [healing.current]
countsSpent: [foresight.used]
