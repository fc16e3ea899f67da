// Draws the forms.

export function drawForms() {}
