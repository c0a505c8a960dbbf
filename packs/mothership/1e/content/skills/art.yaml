id: skills.art
type: skill
fields: { tier: trained }
