id: skills.rimwise
type: skill
fields: { tier: trained }
