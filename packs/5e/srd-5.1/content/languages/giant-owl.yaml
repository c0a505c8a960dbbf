id: languages.giant-owl
type: language
tags: [monster]
fields: { exotic: true }
