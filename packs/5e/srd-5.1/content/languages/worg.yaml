id: languages.worg
type: language
tags: [monster]
fields: { exotic: true }
