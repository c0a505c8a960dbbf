id: languages.otyugh
type: language
tags: [monster]
fields: { exotic: true }
