// Draws the rule at work, and its odds.

export function drawResults() {}

export function checked() {}
