export const id = 355;
export const ids = [355];
export const modules = {

/***/ 8273:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ setValue),
/* harmony export */   y: () => (/* binding */ removeValue)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9370);
// src/setup/json-edit.ts

function setValue(text, path, value) {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const insertSpaces = !indent.startsWith("	");
  const eol = text.includes("\r\n") ? "\r\n" : "\n";
  const formattingOptions = { insertSpaces, tabSize: insertSpaces ? indent.length : 4, eol };
  return (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__/* .applyEdits */ .ct)(text, (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__/* .modify */ .JP)(text, path, value, { formattingOptions }));
}
function removeValue(text, path) {
  const tree = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__/* .parseTree */ .cZ)(text);
  const value = tree && (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__/* .findNodeAtLocation */ .Wc)(tree, path);
  const node = value?.parent?.type === "property" ? value.parent : value;
  const siblings = node?.parent?.children;
  if (!node?.parent || !siblings) return text;
  const [previous, next] = [siblings[siblings.indexOf(node) - 1], siblings[siblings.indexOf(node) + 1]];
  const cut = (from, to) => text.slice(0, from) + text.slice(to);
  if (previous) return cut(previous.offset + previous.length, node.offset + node.length);
  return next ? cut(node.offset, next.offset) : cut(node.parent.offset + 1, node.parent.offset + node.parent.length - 1);
}




/***/ }),

/***/ 6131:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $$: () => (/* binding */ readCell),
/* harmony export */   Nr: () => (/* binding */ replaceCell),
/* harmony export */   P9: () => (/* binding */ createCell),
/* harmony export */   fR: () => (/* binding */ replaceFile)
/* harmony export */ });
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8691);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6502);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);



// src/fence/cell.ts


var TOKEN = "current-";
var READ_ATTEMPTS = 200;
var valueFile = (folder, version) => (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, `state-${version}.json`);
function save(folder, text) {
  const version = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_0__/* .freshName */ .Os)();
  const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.openSync)(valueFile(folder, version), "wx", 384);
  try {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.writeFileSync)(file, text);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.fsyncSync)(file);
  } finally {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.closeSync)(file);
  }
  return version;
}
function createCell(folder, text) {
  (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, TOKEN + save(folder, text)), "", { mode: 384 });
}
function readCell(folder) {
  for (let attempt = 0; attempt < READ_ATTEMPTS; attempt++) {
    try {
      const version = (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readdirSync)(folder).find((name) => name.startsWith(TOKEN))?.slice(TOKEN.length);
      if (version !== void 0) return { version, text: (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync)(valueFile(folder, version), "utf8") };
    } catch (error) {
      if ((0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .systemCode */ .xU)(error) !== "ENOENT") throw error;
    }
  }
  return void 0;
}
function replaceCell(folder, held, text) {
  const version = save(folder, text);
  try {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.renameSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, TOKEN + held.version), (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, TOKEN + version));
  } catch (error) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.rmSync)(valueFile(folder, version), { force: true });
    if ((0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .systemCode */ .xU)(error) === "ENOENT") return false;
    throw error;
  }
  (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.unlinkSync)(valueFile(folder, held.version));
  return true;
}
function replaceFile(file, content, draftFolder) {
  const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(draftFolder, `draft-${(0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_0__/* .freshName */ .Os)()}`);
  try {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.writeFileSync)(draft, content);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.renameSync)(draft, file);
  } finally {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.rmSync)(draft, { force: true });
  }
}




/***/ }),

/***/ 6698:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ taskHome),
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   BC: () => (/* binding */ shortHash),
/* harmony export */   Fi: () => (/* binding */ uniqueName),
/* harmony export */   JH: () => (/* binding */ listOrigin),
/* harmony export */   OH: () => (/* binding */ openWorkspace),
/* harmony export */   Pj: () => (/* binding */ findPlace),
/* harmony export */   Tr: () => (/* binding */ saveEditor),
/* harmony export */   ZV: () => (/* binding */ sandboxName),
/* harmony export */   aE: () => (/* binding */ readRecord),
/* harmony export */   aR: () => (/* binding */ repositoryName),
/* harmony export */   bF: () => (/* binding */ listPlaces),
/* harmony export */   fq: () => (/* binding */ fullName),
/* harmony export */   hi: () => (/* binding */ saveRecord),
/* harmony export */   jq: () => (/* binding */ contact),
/* harmony export */   m9: () => (/* binding */ fromHome),
/* harmony export */   ng: () => (/* binding */ preferencesFile),
/* harmony export */   r5: () => (/* binding */ readPreferences),
/* harmony export */   ri: () => (/* binding */ withoutCredentials),
/* harmony export */   tF: () => (/* binding */ slugOf),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _chunk_AK2KXKYW_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8273);
/* harmony import */ var _chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5630);
/* harmony import */ var _chunk_X7V2EO5C_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8258);
/* harmony import */ var _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1946);
/* harmony import */ var _chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6131);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8691);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4101);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6502);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6760);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3024);









// src/workspace/home.ts


var text = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP)().check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* ._trim */ .WN0)(), (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* ._minLength */ .m9B)(1));
var schema = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc)({
  sandbox: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* ._enum */ .$8N)(_chunk_X7V2EO5C_js__WEBPACK_IMPORTED_MODULE_2__/* .BACKEND_NAMES */ .Gi)),
  ide: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM)(text),
  allowedDomains: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg)(text)),
  denyRead: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg)(text))
});
function taskHome() {
  if ((0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .isInsideSandbox */ .Ok)()) {
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .TaskfenceError */ .z7(
      "inside-sandbox",
      "Tasks are managed on the host, and this is inside a task's sandbox.",
      "Leave the sandbox, or use another terminal."
    );
  }
  const { TASKFENCE_HOME: own, TASK_HOME: shared } = process.env;
  return (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .realPath */ .Ye)(fromHome(own || shared || "~/.taskfence"));
}
function fromHome(path) {
  return (0,node_path__WEBPACK_IMPORTED_MODULE_9__.resolve)(path.replace(/^~(?=\/|$)/, node_os__WEBPACK_IMPORTED_MODULE_8__.homedir));
}
var preferencesFile = () => (0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(taskHome(), "config.json");
function readPreferences() {
  const file = preferencesFile();
  const content = (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)(file);
  if (!content?.trim()) return {};
  const fields = () => `The fields are ${Object.keys(schema.shape).join(", ")}.`;
  const format = { code: "invalid-config", name: "the config", schema, comments: true, fields };
  return (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .readDocument */ .u0P)(content, { file, line: 1 }, format).value;
}
function saveEditor(command) {
  const file = preferencesFile();
  const content = (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)(file);
  const { steps } = (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_1__/* .writing */ .dV)(file, (0,_chunk_AK2KXKYW_js__WEBPACK_IMPORTED_MODULE_0__/* .setValue */ .K)(content?.trim() ? content : "{}\n", ["ide"], command), "save the editor");
  for (const step of steps) step.apply();
}

// src/workspace/record.ts



// src/workspace/names.ts
var MAX_SLUG = 50;
var MAX_SANDBOX_NAME = 63;
var shortHash = (text2) => (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .sha256 */ .sc)(text2).slice(0, 6);
function slugOf(description) {
  const words = description.normalize("NFKD").toLowerCase().replace(new RegExp("(?<=\\p{Script=Latin})\\p{M}+|(?<=\\p{L})['\u2019](?=\\p{L})|\\p{Variation_Selector}", "gu"), "").normalize("NFC").match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);
  if (!words) return `task-${shortHash(description)}`;
  const whole = [...words.join("-")];
  if (whole.length <= MAX_SLUG) return whole.join("");
  const start = whole.slice(0, MAX_SLUG - 7).join("");
  return `${start.replace(/-[^-]{0,15}$/, "")}-${shortHash(whole.join(""))}`;
}
function repositoryName(url) {
  const last = url.replace(/\/*(\.git)?\/*$/, "").split(/[/:]/).at(-1);
  return last?.replace(/[^\p{L}\p{N}\p{M}._-]+/gu, "-").replace(/^[.-]+/, "") || "repository";
}
function sandboxName({ repository, name, clone }) {
  const words = `claude ${repository.slice(0, 16)} ${name}`.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  const start = words.join("-").slice(0, MAX_SANDBOX_NAME - 7);
  return `${start.replace(/-$/, "")}-${shortHash(clone)}`;
}

// src/workspace/origin.ts

function originOf(start) {
  const project = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .findProject */ .t1)(start);
  const url = project?.isRepository ? (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .askGit */ .gG)(project.root, ["remote", "get-url", "origin"]) : void 0;
  return !project || url === void 0 || /^[^/]+:/.test(url) ? url : (0,node_path__WEBPACK_IMPORTED_MODULE_9__.resolve)(project.root, url);
}
var withoutCredentials = (url) => url.replace(/^(https?:\/\/)[^/]*:[^/]*@|^(https?:\/\/)[^/]{30,}@/, "$1$2");
function contact(root, args, options = {}) {
  const prompts = process.stdin.isTTY ? process.env.GIT_TERMINAL_PROMPT ?? "1" : "0";
  const result = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .tryGit */ .Ii)(root, args, { ...options, env: { GIT_TERMINAL_PROMPT: prompts, ...options.env } });
  if (result.status === 0) return result.stdout.toString();
  throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .TaskfenceError */ .z7(
    "origin-unreachable",
    `Could not read from origin: ${result.stderr.replace(/\s+/g, " ") || "git was stopped."}`,
    "Check that `git fetch origin` works in the repository, then try again."
  );
}
function listOrigin(root, url, patterns = []) {
  const lines = contact(root, ["ls-remote", "--symref", "--", url, ...patterns]);
  return {
    head: /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(lines)?.[1],
    refs: new Map([...lines.matchAll(/^([0-9a-f]+)\t(.+)$/gm)].map(([, id = "", name = ""]) => [name, id]))
  };
}

// src/workspace/record.ts
var recordSchema = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc)({
  description: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP)(),
  origin: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP)(),
  base: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP)(),
  sandbox: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* ._enum */ .$8N)(_chunk_X7V2EO5C_js__WEBPACK_IMPORTED_MODULE_2__/* .BACKEND_NAMES */ .Gi),
  createdAt: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP)(),
  /** Digests of the clone's git settings and hooks, as they were made. */
  git: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP)(), (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP)())),
  /** The base's commit when it was cloned. It is written last, so a record without it is of an unfinished `new`. */
  start: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP)())
});
var recordFile = ({ folder }) => (0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(folder, "task.json");
var fullName = ({ repository, name }) => `${repository}/${name}`;
function placeOf(repository, name) {
  return { ...(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .enclosureAt */ .uj)(taskHome(), `${repository}/${name}`), repository, name };
}
function saveRecord(workspace) {
  const text2 = `${JSON.stringify(recordSchema.parse(workspace), null, 2)}
`;
  (0,_chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_4__/* .replaceFile */ .fR)(recordFile(workspace), text2, workspace.folder);
}
function readRecord(place) {
  try {
    return { ...place, ...recordSchema.parse(JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_10__.readFileSync)(recordFile(place), "utf8"))) };
  } catch {
    return void 0;
  }
}
function openWorkspace(place) {
  const refuse = (problem) => new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .TaskfenceError */ .z7(
    "broken-task",
    `Task ${fullName(place)} is broken: ${problem}`,
    `Save what you need from ${place.clone}, then run \`taskfence rm --force ${fullName(place)}\`.`
  );
  const workspace = readRecord(place);
  if (!workspace) throw refuse(`${recordFile(place)} cannot be read.`);
  if (workspace.start === void 0 || !(0,node_fs__WEBPACK_IMPORTED_MODULE_10__.existsSync)(place.config)) throw refuse("`taskfence new` has not finished it.");
  if ((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .realPath */ .Ye)(place.clone) !== place.clone || !(0,node_fs__WEBPACK_IMPORTED_MODULE_10__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(place.clone, ".git")))
    throw refuse("its clone is gone.");
  return { ...workspace, start: workspace.start };
}
function listPlaces() {
  const tasks = (0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(taskHome(), "tasks");
  return foldersIn(tasks).flatMap(
    (repository) => foldersIn((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(tasks, repository)).map((name) => placeOf(repository, name))
  );
}
function foldersIn(folder) {
  const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_10__.existsSync)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_10__.readdirSync)(folder, { withFileTypes: true }) : [];
  return entries.flatMap((entry) => entry.isDirectory() ? entry.name : []).sort();
}
function uniqueName(place, all = listPlaces()) {
  return all.filter(({ name }) => name === place.name).length > 1 ? fullName(place) : place.name;
}
function findPlace(words, root) {
  const all = listPlaces();
  const here = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .realPath */ .Ye)((0,node_path__WEBPACK_IMPORTED_MODULE_9__.resolve)(root));
  const around = (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .enclosureOf */ .eH)(here);
  const known = all.length === 0 ? "Start one with `taskfence new <description>`." : void 0;
  const remedy = (places) => known ?? `Name one of: ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .someOf */ .yU)(
    places.map((place) => uniqueName(place, all)),
    20
  )}.`;
  if (words.length === 0) {
    if (around) return { ...around, repository: (0,node_path__WEBPACK_IMPORTED_MODULE_9__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_9__.dirname)(around.folder)), name: (0,node_path__WEBPACK_IMPORTED_MODULE_9__.basename)(around.folder) };
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .TaskfenceError */ .z7("no-such-task", `${here} is not in a task's clone.`, remedy(all));
  }
  const name = words.join(" ");
  const typed = name.normalize("NFC");
  const exact = all.filter((place) => place.name === typed || fullName(place) === typed);
  const named = exact.length > 0 || /^\S*\/\S*$|^\.+$/.test(name) ? exact : all.filter((place) => place.name === slugOf(name));
  if (named.length === 0) throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .TaskfenceError */ .z7("no-such-task", `There is no task named "${name}".`, remedy(all));
  const origin = named.length > 1 ? originOf(root) : void 0;
  const isNear = (place) => (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .inside */ .nx)(place.clone, here) !== void 0 || origin !== void 0 && readRecord(place)?.origin === origin;
  const [only, ...others] = named.length > 1 ? named.filter(isNear) : named;
  if (only && others.length === 0) return only;
  throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .TaskfenceError */ .z7("ambiguous-task", `Several repositories have a task named "${name}".`, remedy(named));
}




/***/ }),

/***/ 5630:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OH: () => (/* binding */ NO_STEPS),
/* harmony export */   PS: () => (/* binding */ takingOut),
/* harmony export */   c9: () => (/* binding */ joinSteps),
/* harmony export */   dV: () => (/* binding */ writing),
/* harmony export */   g7: () => (/* binding */ projectFile),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var _chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6131);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8691);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6502);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6760);




// src/setup/step.ts
function joinSteps(parts) {
  const unique = new Map(parts.flatMap(({ steps }) => steps).map((step) => [`${step.file}\0${step.does}`, step]));
  return { steps: [...unique.values()], warnings: parts.flatMap(({ warnings }) => warnings) };
}
var NO_STEPS = { steps: [], warnings: [] };

// src/setup/files.ts


function readText(file) {
  if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_3__.existsSync)(file)) return void 0;
  const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.readFileSync)(file);
  (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(bytes, file);
  return bytes.toString().replace(/^\ufeff/, "");
}
function projectFile({ root }, path) {
  const file = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(root, path);
  if ((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__/* .inside */ .nx)(root, (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye)(file)) !== void 0) return file;
  throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskfenceError */ .z7(
    "outside-project",
    `${path} leads outside the project, through a link.`,
    "Replace the link with a plain file or folder, and try again."
  );
}
function writing(file, text, does) {
  if (readText(file) === text) return NO_STEPS;
  const apply = () => {
    const target = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye)(file);
    const mode = (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.statSync)(target, { throwIfNoEntry: false })?.mode;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(target), { recursive: true });
    (0,_chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_0__/* .replaceFile */ .fR)(target, text, (0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(target));
    if (mode !== void 0) (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.chmodSync)(target, mode);
  };
  return { steps: [{ file, does, apply }], warnings: [] };
}
function takingOut(file, rest, does) {
  const rewrite = writing(file, rest, does);
  if (rewrite.steps.length === 0 || !/^(\{\s*\})?$/.test(rest.trim()) || !(0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__/* .statOf */ ._N)(file)?.isFile()) return rewrite;
  return { steps: [{ file, does, apply: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.rmSync)(file) }], warnings: [] };
}




/***/ }),

/***/ 5355:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   completionCommand: () => (/* binding */ completionCommand)
/* harmony export */ });
/* harmony import */ var _chunk_FQHEECFA_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(408);
/* harmony import */ var _chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6698);
/* harmony import */ var _chunk_AK2KXKYW_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8273);
/* harmony import */ var _chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5630);
/* harmony import */ var _chunk_X7V2EO5C_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8258);
/* harmony import */ var _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1946);
/* harmony import */ var _chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6131);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8691);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4101);
/* harmony import */ var _chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(417);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6502);












// src/cli/completion-scripts.ts
var names = (shell) => `command taskfence completion ${shell} --names 2>/dev/null`;
function valued(levels) {
  return levels.flatMap(
    ({ path, options }) => options.flatMap(({ flags, values }) => values ? { at: flags.map((flag) => `${path} ${flag}`), values } : [])
  );
}
function dispatch(levels, offer) {
  const either = (texts) => texts.map(_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_9__/* .shellWord */ .r7).join("|");
  const options = valued(levels);
  const cases = [
    ...options.map(
      ({ at, values }) => `${at.map((each) => `${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_9__/* .shellWord */ .r7)(`${each}:`)}*`).join("|")}) ${offer.values(values)}`
    ),
    ...levels.flatMap(({ path, commands, options: own, operands }) => [
      `${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_9__/* .shellWord */ .r7)(`${path}:-`)}*) ${offer.described(own.flatMap(({ flags, description }) => flags.map((flag) => [flag, description])))}`,
      `${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_9__/* .shellWord */ .r7)(`${path}:`)}*) ${commands.length > 0 ? offer.described(commands.map(({ name, description }) => [name, description])) : offer.values(operands)}`
    ])
  ];
  return `  local at=taskfence flag= word
  for word in "\${typed[@]}"; do
    if [ -n "$flag" ]; then
      [ "$word" = "=" ] || flag=
      continue
    fi
    case "$at $word" in
      ${either(levels.slice(1).map(({ path }) => path))}) at="$at $word" ;;
      ${either(options.flatMap(({ at }) => at))}) flag=" $word" ;;
    esac
  done
  case "$at$flag:$current" in
${cases.map((each) => `    ${each} ;;`).join("\n")}
  esac`;
}
function bashScript(levels) {
  const offer = (words) => `offered=${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_9__/* .shellWord */ .r7)(words.join(" "))}`;
  const body = dispatch(levels, {
    described: (items) => offer(items.map(([word]) => word)),
    values(values) {
      if (values === "files") return "files=yes";
      return values === "tasks" ? `offered=$(${names("bash")})` : offer(values);
    }
  });
  return `# Add to ~/.bashrc: eval "$(taskfence completion bash)"
_taskfence() {
  local current=\${COMP_WORDS[COMP_CWORD]} offered= files= typed=("\${COMP_WORDS[@]:1:COMP_CWORD-1}")
  [ "$current" != "=" ] || current=
${body}
  COMPREPLY=()
  if [ -n "$files" ]; then
    compopt -o filenames 2>/dev/null
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "$current")
  fi
  for word in $offered; do
    case $word in "$current"*) COMPREPLY+=("$word") ;; esac
  done
}
complete -F _taskfence taskfence
`;
}
function zshScript(levels) {
  const body = dispatch(levels, {
    described: (items) => `offered=(${items.map((item) => (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_9__/* .shellWord */ .r7)(item.join(":"))).join(" ")})`,
    values(values) {
      if (values === "files") return "_files; return";
      return `offered=(${values === "tasks" ? `$(${names("zsh")})` : values.map(_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_9__/* .shellWord */ .r7).join(" ")})`;
    }
  });
  return `#compdef taskfence
# Add to ~/.zshrc, after compinit: eval "$(taskfence completion zsh)"
_taskfence() {
  local current=$words[CURRENT]
  local -a offered typed
  typed=("\${(@)words[2,CURRENT-1]}")
  if compset -P 1 '--*='; then
    typed+=("\${current%%=*}")
    current=\${current#*=}
  fi
${body}
  _describe taskfence offered
}
if [ "$funcstack[1]" = _taskfence ]; then _taskfence "$@"; else compdef _taskfence taskfence; fi
`;
}
function fishScript(levels) {
  const quote = (text) => `'${text.replace(/['\\]/g, "\\$&")}'`;
  const offer = (values) => values === "files" ? "-F" : `-a ${quote(values === "tasks" ? `(${names("fish")})` : values.join(" "))}`;
  const lines = levels.flatMap(
    ({ path, commands, options, operands }) => [
      ...commands.map(({ name, description }) => `-a ${name} -d ${quote(description)}`),
      ...options.map(({ flags, description, values }) => {
        const spelt = flags.map((flag) => flag.replace(/^--?/, (dashes) => dashes === "-" ? "-s " : "-l "));
        const value = values === void 0 ? [] : [values === "files" ? "-r" : "-x", offer(values)];
        return [...spelt, ...value, "-d", quote(description)].join(" ");
      }),
      ...operands.length > 0 ? [offer(operands)] : []
    ].map((rest) => `complete -c taskfence -n '__taskfence_at ${path}' ${rest}`)
  );
  return `# Add to ~/.config/fish/config.fish: taskfence completion fish | source
function __taskfence_at
    set -l at taskfence
    set -l flag
    for word in (commandline -opc)[2..]
        if test -n "$flag"
            set flag
        else if contains -- "$at $word" ${levels.map(({ path }) => quote(path)).join(" ")}
            set at "$at $word"
        else if contains -- "$at $word" ${valued(levels).flatMap(({ at }) => at.map(quote)).join(" ")}
            set flag $word
        end
    end
    test "$at" = "$argv"
end
complete -c taskfence -e
complete -c taskfence -f
${lines.join("\n")}
`;
}

// src/cli/completion.ts
var SCRIPTS = { bash: bashScript, zsh: zshScript, fish: fishScript };
var VALUES = { name: "tasks", path: "files", plan: "files", host: [..._chunk_FQHEECFA_js__WEBPACK_IMPORTED_MODULE_10__/* .HOSTS */ .k, "all", "git"] };
function completionCommand(program, shell, { names: names2 }) {
  if (names2) (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_8__/* .print */ .yy)((0,_chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_0__/* .listPlaces */ .bF)().map((place, _, all) => (0,_chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_0__/* .uniqueName */ .Fi)(place, all)));
  else process.stdout.write(SCRIPTS[shell](levelsOf(program, program.name())));
}
function levelsOf(command, path, siblings = []) {
  const help = command.createHelp();
  help.showGlobalOptions = true;
  const commands = help.visibleCommands(command);
  const [operand] = command.registeredArguments;
  const level = {
    path,
    commands: commands.map((each) => ({ name: each.name(), description: each.description() })),
    options: [...help.visibleOptions(command), ...help.visibleGlobalOptions(command)].map((option) => ({
      flags: [option.long ?? [], option.short ?? []].flat(),
      description: option.description,
      values: option.required ? valuesOf(option, /<([\w-]+)/.exec(option.flags)?.[1]) : void 0
    })),
    operands: command.name() === "help" ? siblings : valuesOf(operand, operand?.name())
  };
  const names2 = level.commands.map(({ name }) => name);
  return [level, ...commands.flatMap((each) => levelsOf(each, `${path} ${each.name()}`, names2))];
}
function valuesOf(taker, placeholder = "") {
  return taker?.argChoices ?? VALUES[placeholder] ?? [];
}



/***/ })

};
