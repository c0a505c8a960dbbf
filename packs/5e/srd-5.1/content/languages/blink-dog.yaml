id: languages.blink-dog
type: language
tags: [monster]
fields: { exotic: true }
