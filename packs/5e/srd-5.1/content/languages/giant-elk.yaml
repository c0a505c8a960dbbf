id: languages.giant-elk
type: language
tags: [monster]
fields: { exotic: true }
