// Divides text into the letters that a reader sees. One may be several characters, as a flag or a family is.

const segmenter = Intl.Segmenter && new Intl.Segmenter();

export function letters(text) {
  return segmenter ? Array.from(segmenter.segment(text), (one) => one.segment) : [...text];
}
