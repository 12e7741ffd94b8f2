// All that comes from a program goes into the page through these, as text.

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

// A message of words.py, with its {fields} filled in.
export function say(message, fields) {
  return message.replace(/\{(\w+)\}/g, (_, name) => fields[name]);
}

export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}
