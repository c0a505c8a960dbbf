id: skills.zero-g
type: skill
fields: { tier: trained }
