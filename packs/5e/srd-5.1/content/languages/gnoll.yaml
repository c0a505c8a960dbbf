id: languages.gnoll
type: language
tags: [monster]
fields: { exotic: true }
