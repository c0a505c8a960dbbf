id: skills.theology
type: skill
fields: { tier: trained }
