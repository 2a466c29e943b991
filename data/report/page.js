
"use strict";
// Everything that came from the user's files reaches the page as a text node, never as markup.

const PAGE_LENGTH = 200;
const SEVERITIES = ["error", "warning", "note"];
const STATUSES = ["failed", "approximate", "exact"];

const byId = (id) => document.getElementById(id);
const [report, sources, files, help, thumbnails] =
  ["report", "sources", "files", "help", "thumbnails"].map((id) => JSON.parse(byId(id).textContent));
const filter = { status: null, cause: null, length: PAGE_LENGTH };

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat()) if (child) node.append(child);
  return node;
}

/** Shows what a help page has between backticks as code. */
function prose(text) {
  return text.split("`").map((part, i) => (i % 2 ? element("code", {}, part) : part));
}

function diagnosticView(diagnostic) {
  const place = [diagnostic.file, diagnostic.node ? `node ${diagnostic.node}` : diagnostic.line && `line ${diagnostic.line}`]
    .filter(Boolean).join(", ");
  return element("li", {},
    element("b", { className: diagnostic.severity }, `${diagnostic.severity} `),
    place && element("span", { className: "faint" }, `${place}: `),
    diagnostic.message,
    element("details", {}, element("summary", {}, diagnostic.id), element("p", {}, prose(help[diagnostic.id].trim()))));
}

function parametersView(parameters) {
  const row = (tag, cells) => element("tr", {}, cells.map((cell) => element(tag, {}, cell)));
  return element("table", {}, row("th", ["In Unity", "In Godot", "Type", "Set for each"]),
    parameters.map((parameter) => row("td", [
      element("code", {}, parameter.unity_name ?? parameter.name),
      element("code", {}, parameter.name),
      parameter.length ? `${parameter.type}[${parameter.length}]` : parameter.type,
      parameter.scope === "global" ? "project" : parameter.scope,
    ])));
}

function codeView(title, text, marked = []) {
  const lines = text.trimEnd().split("\n")
    .map((line, i) => element("span", { className: marked.includes(i + 1) ? "marked" : "" }, line));
  return [element("h3", {}, title), element("pre", { tabIndex: 0 }, lines)];
}

function detailsView(asset) {
  // A material is only a list of values, so the source that goes with it is its shader's.
  const isItsShader = (other) => other.text && other.shader_name && other.shader_name === asset.shader_name;
  const origin = asset.text ? asset : assets.find(isItsShader) ?? asset;
  const marked = asset.diagnostics.filter((each) => (each.file ?? asset.source) === origin.source && !each.node)
    .map((each) => each.line);
  const ports = asset.kind === "material" ? [asset.material, ...asset.shaders] : [...asset.shaders, asset.material];
  const sourceTitle = origin.kind === "graph" ? `${origin.source}, written as HLSL` : origin.source;
  return element("div", {},
    asset.type_reason && element("p", { className: "faint" }, `Shader type ${asset.type}: ${asset.type_reason}`),
    element("ul", { className: "diagnostics" }, asset.diagnostics.map(diagnosticView)),
    asset.parameters && [element("h3", {}, "Parameters"), parametersView(asset.parameters)],
    element("div", { className: "sides" },
      origin.text && element("div", {}, codeView(sourceTitle, origin.text, marked)),
      element("div", {}, ports.filter(Boolean).flatMap((path) => codeView(path, files[path])))));
}

function assetView(asset) {
  const picture = thumbnails[asset.material];
  const causes = [...new Set(asset.diagnostics.map((each) => each.id))];
  const view = element("details", { className: "asset" }, element("summary", {},
    picture && element("img", { src: `data:image/png;base64,${picture}`, alt: "" }),
    element("div", { className: "title" }, element("b", {}, asset.source),
      element("div", { className: "faint" }, [asset.kind, asset.shader_name, ...causes].filter(Boolean).join(" · "))),
    element("b", { className: asset.status }, asset.status)));
  view.addEventListener("toggle", () => {
    view.append(detailsView(asset));
    const line = view.querySelector(".marked");
    if (line) line.parentNode.scrollTop = line.offsetTop - 60;
  }, { once: true });
  return view;
}

function filterButton(key, value, className, label) {
  const button = element("button", { type: "button", className }, label);
  button.isChosen = () => filter[key] === value;
  button.onclick = () => update({ [key]: button.isChosen() ? null : value });
  return button;
}

function update(changes) {
  Object.assign(filter, { length: PAGE_LENGTH }, changes);
  const words = byId("search").value.toLowerCase().split(/\s+/);
  const matching = assets.filter((asset) =>
    (!filter.status || asset.status === filter.status) &&
    (!filter.cause || asset.diagnostics.some((each) => each.id === filter.cause)) &&
    words.every((word) => asset.words.includes(word)));
  byId("count").textContent = `Assets: ${matching.length} of ${assets.length}`;
  byId("assets").replaceChildren(...matching.slice(0, filter.length).map((asset) => (asset.view ??= assetView(asset))));
  byId("more").hidden = matching.length <= filter.length;
  for (const button of document.querySelectorAll("#totals button, #causes button")) {
    button.setAttribute("aria-pressed", button.isChosen());
  }
}

function showTotals() {
  const count = (status) => assets.filter((asset) => asset.status === status).length;
  byId("totals").append(filterButton("status", null, "", `${assets.length} in all`),
    ...[...STATUSES].reverse().map((status) => filterButton("status", status, status, `${count(status)} ${status}`)));
}

function showCauses() {
  const causes = new Map();
  for (const asset of assets) {
    for (const { id, severity } of asset.diagnostics) {
      if (!causes.has(id)) causes.set(id, { id, rank: SEVERITIES.length, assets: new Set() });
      const cause = causes.get(id);
      cause.rank = Math.min(cause.rank, SEVERITIES.indexOf(severity));
      cause.assets.add(asset);
    }
  }
  const ranked = [...causes.values()].sort((a, b) => b.assets.size - a.assets.size || a.rank - b.rank);
  byId("causes").hidden = ranked.length === 0;
  document.querySelector("#causes tbody").append(...ranked.map((cause) => element("tr", {},
    element("td", {}, `${cause.assets.size}`),
    element("td", {}, filterButton("cause", cause.id, SEVERITIES[cause.rank], cause.id)),
    element("td", {}, prose(help[cause.id].split("\n\n")[0])))));
}

const assets = report.assets.map((asset, i) => ({
  ...asset,
  text: sources[i],
  words: [asset.source, asset.kind, asset.shader_name, ...asset.diagnostics.flatMap((each) => [each.id, each.message]),
    ...(asset.parameters ?? []).flatMap((each) => [each.name, each.unity_name])].join(" ").toLowerCase(),
})).sort((a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status));

byId("general").append(...report.diagnostics.map(diagnosticView));
byId("hint").hidden = Object.keys(thumbnails).length > 0;
byId("search").oninput = () => update({});
byId("more").onclick = () => update({ length: filter.length + PAGE_LENGTH });
showTotals();
showCauses();
update({});
