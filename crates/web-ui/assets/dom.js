// Making and finding elements.

/**
 * An element that the page is known to have.
 * @param {string} id
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {string} className
 */
export function element(name, className) {
  return Object.assign(document.createElement(name), { className });
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function shape(name, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.append(...children);
  return made;
}

/**
 * Markup from the lobby, which has escaped all the text in it.
 * @param {string} html
 */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/**
 * Makes `parent`'s children like those of `model` by changing only what differs, so that focus,
 * typing, scrolling and a finger on a button all outlast a new version of a page.
 * @param {Element} parent
 * @param {ParentNode} model
 */
export function morph(parent, model) {
  const wanted = [...model.childNodes];
  // A log loses its oldest lines. If the rest were rewritten, a screen reader would say them again.
  if (parent.parentElement?.getAttribute("role") === "log") {
    while (parent.firstChild && !parent.firstChild.isEqualNode(wanted[0] ?? null))
      parent.firstChild.remove();
  }
  wanted.forEach((node, place) => {
    const old = parent.childNodes[place];
    if (!old) parent.append(node);
    else if (old.nodeName !== node.nodeName) old.replaceWith(node);
    else if (old instanceof Element && node instanceof Element) update(old, node);
    else if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/**
 * @param {Element} old
 * @param {Element} model
 */
function update(old, model) {
  for (const name of old.getAttributeNames()) {
    // A dialog or a details element that the player has opened stays open.
    if (name !== "open" && !model.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const chosen = model instanceof HTMLSelectElement ? model.selectedIndex : undefined;
  morph(old, model);
  if (old instanceof HTMLSelectElement && chosen !== undefined) old.selectedIndex = chosen;
}
