export const id = 966;
export const ids = [966];
export const modules = {

/***/ 4714:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Or: () => (/* binding */ statusAt),
/* harmony export */   VH: () => (/* binding */ preview),
/* harmony export */   c2: () => (/* binding */ statusOf)
/* harmony export */ });
/* harmony import */ var _chunk_KYEJ7CJV_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1330);
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7154);
/* harmony import */ var _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1871);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2627);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4101);






// src/fence/status.ts
function statusOf(project, saved, config) {
  return statusAt(preview(project, saved, config), config, saved.logs.receipts.count);
}
function preview(project, saved, config) {
  const task = structuredClone(saved);
  for (const log of _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .LOGS */ .Yy) task.logs[log].tail = "";
  (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .observe */ .lB)({ root: project.root, task, config }, (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .fromCommandLine */ .QX)());
  return task;
}
function statusAt(task, config, receipts) {
  const judge = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeOf */ .Pb)(task, config);
  const files = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_3__/* .changedFiles */ .Y_)(task).map((file) => ({
    ...(0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .rulingOn */ .Pv)(file, judge),
    origin: file.changedBy.join() === "agent" ? "agent" : "external"
  })).sort((a, b) => a.path < b.path ? -1 : 1);
  const steps = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .progress */ .qB)(task);
  return {
    status: task.state,
    task: {
      id: task.id,
      title: task.revisions[0]?.terms.title ?? "",
      contract: (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_3__/* .latestTerms */ .v$)(task).kind,
      mode: (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_2__/* .modeOf */ .VV)(config, (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_3__/* .latestTerms */ .v$)(task)),
      branch: task.branch?.replace("refs/heads/", "") ?? null,
      revisions: task.revisions.length,
      signed: (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_3__/* .isSigned */ .JI)(task),
      receipts,
      evidence: (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .evidenceFolder */ .ek)(task),
      exported: !task.unexported,
      driftScore: (0,_chunk_KYEJ7CJV_js__WEBPACK_IMPORTED_MODULE_0__/* .driftScore */ .c)(
        files.map(({ scope }) => scope === "allowed" && (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_3__/* .termsOf */ .fd)(task).some(_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_2__/* .namesNoFiles */ .FV) ? "unfenced" : scope),
        steps.map(({ status }) => status)
      ),
      steps,
      ...(0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_2__/* .markOfSteps */ .Av)((0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_3__/* .termsOf */ .fd)(task)),
      breaches: (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .breaches */ .aM)(task, config).map(({ path }) => path),
      files
    }
  };
}




/***/ }),

/***/ 628:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ju: () => (/* binding */ accept),
/* harmony export */   O3: () => (/* binding */ acceptCommand),
/* harmony export */   UW: () => (/* binding */ offerAcceptance),
/* harmony export */   wr: () => (/* binding */ departures)
/* harmony export */ });
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4101);


// src/audit/change-content.ts
var MAX_PATCHED_BYTES = 1024 ** 2;
var PATHS_AT_ONCE = 50;
var PATCH = ["-r", "-U1", "--text", "--full-index", "--no-renames", "--no-textconv", "--indent-heuristic"];
function contentOfChanges(root, from, to, changes) {
  const edits = smallEdits(root, changes);
  const patches = /* @__PURE__ */ new Map();
  for (let at = 0; at < edits.length; at += PATHS_AT_ONCE) {
    const paths = edits.slice(at, at + PATHS_AT_ONCE).map(({ path }) => path);
    const output = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(root, ["diff-tree", ...PATCH, from, to, "--", ...paths], {
      env: { GIT_LITERAL_PATHSPECS: "1" }
    });
    for (const [blobs, hash] of hashPatches(output)) patches.set(blobs, hash);
  }
  return changes.map(({ path, before, after }) => {
    if (before === null || after === null) return [path, after ?? "deleted"];
    const patch = patches.get(`${(0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .idOfVersion */ .hx)(before)}..${(0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .idOfVersion */ .hx)(after)}`);
    return [path, patch === void 0 ? after : `${(0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .modeOfVersion */ .zv)(after)} patch ${patch}`];
  });
}
function smallEdits(root, changes) {
  const edits = changes.flatMap(
    ({ path, before, after }) => (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .isRegularFile */ .Ze)(before) && (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .isRegularFile */ .Ze)(after) ? { path, before: (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .idOfVersion */ .hx)(before), after: (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .idOfVersion */ .hx)(after) } : []
  );
  if (edits.length === 0) return [];
  const sizes = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .blobSizes */ .Iv)(root, [...new Set(edits.flatMap(({ before, after }) => [before, after]))]);
  const isSmall = (id) => (sizes.get(id) ?? Infinity) <= MAX_PATCHED_BYTES;
  return edits.filter(({ before, after }) => isSmall(before) && isSmall(after));
}
function hashPatches(output) {
  return output.toString("latin1").replace(/\n$/, "").split("\ndiff --git ").flatMap((patch) => {
    const lines = patch.split("\n");
    const blobs = lines.find((line) => line.startsWith("index "))?.split(" ")[1];
    const start = lines.findIndex((line) => line.startsWith("@@"));
    if (blobs === void 0 || start === -1) return [];
    const body = lines.slice(start).filter((line) => !line.startsWith("@@"));
    return [[blobs, (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(body.map((line) => line || " ").join("\n"))]];
  });
}

// src/audit/acceptance.ts
var DIGEST_LENGTH = 32;
var ABOUT_EVERY_FILE = /* @__PURE__ */ new Set(["evidence-missing", "task-withdrawn"]);
function acceptCommand(digest) {
  return `/taskfence accept ${digest}`;
}
var isOpen = ({ severity }) => severity !== "notice";
function offerAcceptance(root, { from, to, changes }, tasks, findings) {
  const open = findings.filter(isOpen);
  if (open.length === 0 || open.some(({ code }) => code === "evidence-tampered")) return void 0;
  const named = new Set(open.map(({ path }) => path));
  const coversAll = open.some(({ code }) => ABOUT_EVERY_FILE.has(code));
  const covered = changes.filter(({ path }) => coversAll || named.has(path));
  const subject = {
    contracts: tasks.map(({ id, revisions }) => ({
      id,
      revisions: revisions.map(({ plan, contract, signer }) => ({ plan, contract, key: signer.fingerprint }))
    })),
    findings: open.map(({ code, message, path, task, step }) => JSON.stringify([code, message, path, task, step])).sort(),
    content: contentOfChanges(root, from, to, covered)
  };
  return { digest: (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)((0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)(subject)).slice(0, DIGEST_LENGTH) };
}
function accept(audit, login) {
  if (audit.acceptance === void 0) return audit;
  const findings = audit.findings.flatMap((finding) => {
    if (finding.code === "review-required") return [];
    if (!isOpen(finding)) return finding;
    const { remedy: _remedy, ...rest } = finding;
    return { ...rest, severity: "notice", acceptedBy: login };
  });
  return { ...audit, verdict: "pass", findings, acceptance: { ...audit.acceptance, acceptedBy: login } };
}

// src/audit/departures.ts
function departures(events) {
  return events.flatMap(({ verdict, ...event }) => verdict === "MATCH" ? [] : [{ verdict, ...event }]);
}




/***/ }),

/***/ 2188:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MC: () => (/* binding */ stepsHeading),
/* harmony export */   XW: () => (/* binding */ describeTerms),
/* harmony export */   av: () => (/* binding */ describeSources)
/* harmony export */ });
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6502);


// src/report/terms.ts
var MAX_QUOTED = 100;
var ROLES = {
  change: "change",
  "leave-alone": "leave alone",
  "may-mean": "only warn"
};
function describeTerms(terms, most = Infinity) {
  const { title, kind, contract, steps, leaveAlone } = terms;
  const commands = contract.commands.map(
    ({ argv, cwd }) => argv.map(_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7).join(" ") + (cwd === "." ? "" : ` (in ${cwd})`)
  );
  const rights = kind === "explicit" ? [
    ["write", contract.write],
    ["create", contract.create],
    ["delete", contract.delete]
  ] : [
    ["change", contract.write],
    ["leave alone", leaveAlone]
  ];
  const rows = [...rights, ["protected", contract.protected], ["commands", commands]].filter(([, items]) => items.length > 0).map(([label, items]) => `  ${label.padEnd(12)}${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(items, most)}`);
  return [
    `${title} (${kind === "explicit" ? "explicit contract" : "contract inferred from the plan"})`,
    ...rows.length > 0 ? rows : ["  It names no files and no commands."],
    ...steps.length > 0 ? [stepsHeading(terms)] : [],
    ...steps.slice(0, most).map(({ id, title: title2, files }) => `  ${id}. ${title2}${files.length > 0 ? ` [${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(files, most)}]` : ""}`),
    ...steps.length > most ? [`  and ${steps.length - most} more`] : []
  ];
}
function stepsHeading({ stepsBy }) {
  return stepsBy === "model" ? "Steps (model-made)" : "Steps";
}
function describeSources({ sources, plan }) {
  if (sources.length === 0) return [];
  const lines = plan.split("\n");
  const ordered = sources.toSorted((one, other) => one.line - other.line);
  const rows = ordered.flatMap(({ line, selector, role, confidence }, index) => {
    const text = (lines[line - 1] ?? "").trim();
    const quoted = `  line ${line}: ${text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}\u2026` : text}`;
    const row = `    ${ROLES[role].padEnd(13)}${confidence.padEnd(10)}${selector}`;
    return ordered[index - 1]?.line === line ? [row] : [quoted, row];
  });
  return ["Read from", ...rows, "To correct this reading, add --block or --steps, and edit what it prints."];
}




/***/ }),

/***/ 9966:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EY: () => (/* binding */ renderProgress),
/* harmony export */   YG: () => (/* binding */ summaryOf),
/* harmony export */   a5: () => (/* binding */ saveReport),
/* harmony export */   at: () => (/* binding */ progressNow),
/* harmony export */   c9: () => (/* binding */ stepWords)
/* harmony export */ });
/* harmony import */ var _chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8785);
/* harmony import */ var _chunk_CACKUFD2_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2188);
/* harmony import */ var _chunk_7MAD3RAB_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(628);
/* harmony import */ var _chunk_47NKGK76_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4714);
/* harmony import */ var _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1871);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2627);
/* harmony import */ var _chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6131);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6502);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6760);









// src/report/progress.ts
var ROOM = { rows: 500, plan: 0 };
var FILE_SECTIONS = [
  ["Outside the plan", ["protected", "outside"]],
  ["Minor extras", ["minor"]],
  ["Inside the plan", ["allowed"]]
];
function stepWords(status) {
  return status === "active" || status === "violated" ? { ..._chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_0__/* .STEP_STATUS */ .oK, skipped: "to do" } : _chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_0__/* .STEP_STATUS */ .oK;
}
function summaryOf({ task }) {
  const strays = task.files.filter(({ scope }) => scope === "outside" || scope === "protected").length;
  return [
    `Drift score ${task.driftScore} of 100`,
    (0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_0__/* .stepsDone */ .OM)(task.steps),
    `${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .count */ .U9)(task.files.length, "file")} changed${strays > 0 ? `, ${strays} outside the plan` : ""}`
  ].filter(Boolean).join(" \xB7 ");
}
function renderProgress(progress) {
  const { status, task } = progress;
  const files = FILE_SECTIONS.flatMap(([title, scopes]) => {
    const some = (0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_0__/* .worstFirst */ .md)(task.files.filter(({ scope }) => scopes.includes(scope)));
    const rows = (0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_0__/* .table */ .tp)(["File", "Change", "Origin", "Why"], some, ROOM.rows, (file) => [
      (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(file.path),
      _chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_0__/* .CHANGES */ .Y6[file.change],
      file.origin,
      (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .prose */ .CS)(file.reason)
    ]);
    const heading = task.namesNoFiles && scopes.includes("allowed") ? "Not checked" : title;
    return some.length > 0 ? [`## ${heading}`, rows] : [];
  });
  const blocks = [
    `# Drift report: ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .prose */ .CS)(task.title)}`,
    summaryOf(progress),
    `Task ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(task.id)} is ${status.replace("_", " ")}, with an ${task.contract} contract in ${task.mode} mode.`,
    ...task.namesNoFiles ? ["The plan names no files, so its changes cannot be checked against it."] : [],
    ...task.steps.length > 0 ? [`## ${(0,_chunk_CACKUFD2_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsHeading */ .MC)(task)}`, (0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_0__/* .stepTable */ .Ph)(task, ROOM, stepWords(status))] : [],
    ...files,
    ...opinionSection(progress.modelOpinions ?? []),
    ...task.drift.length > 0 ? ["## Drift log", (0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_0__/* .driftLog */ .aR)(task, task.files, ROOM)] : []
  ];
  return (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .joinLines */ .cT)([blocks.join("\n\n")]);
}
function opinionSection(opinions) {
  if (opinions.length === 0) return [];
  return [
    "## Do they serve a step? (model-made)",
    "A model's opinion of changes outside the plan. It can be wrong, and it alters neither the score nor the audit.",
    (0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_0__/* .table */ .tp)(["File", "Serves", "Why"], opinions, ROOM.rows, ({ path, step, why }) => [
      (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(path),
      step === null ? "no step" : (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .prose */ .CS)(`step ${step}`),
      (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .prose */ .CS)(why)
    ])
  ];
}

// src/fence/report.ts

function progressNow(project, saved, config) {
  const task = (0,_chunk_47NKGK76_js__WEBPACK_IMPORTED_MODULE_3__/* .preview */ .VH)(project, saved, config);
  return progressAt(project, saved, config, task);
}
function saveReport(project, task, config) {
  const folder = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_5__/* .taskFolder */ .AD)(project, task.id);
  (0,_chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_6__/* .replaceFile */ .fR)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(folder, "report.md"), renderProgress(progressAt(project, task, config)), folder);
}
function progressAt(project, saved, config, previewed) {
  const { status, task } = (0,_chunk_47NKGK76_js__WEBPACK_IMPORTED_MODULE_3__/* .statusAt */ .Or)(previewed ?? saved, config, saved.logs.receipts.count);
  const log = Buffer.concat([(0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_5__/* .readLogs */ .o_)(project, saved).drift, Buffer.from(previewed?.logs.drift.tail ?? "")]);
  const drift = (0,_chunk_7MAD3RAB_js__WEBPACK_IMPORTED_MODULE_2__/* .departures */ .wr)(Array.from((0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_4__/* .readChain */ .UM)("drift.jsonl", log), (line) => line.as(_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_4__/* .driftSchema */ .jU)));
  const revisions = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_5__/* .termsOf */ .fd)(saved);
  return { status, task: { ...task, namesNoFiles: revisions.some(_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_4__/* .namesNoFiles */ .FV), drift } };
}




/***/ }),

/***/ 8785:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iu: () => (/* binding */ capitalised),
/* harmony export */   Ku: () => (/* binding */ firstOf),
/* harmony export */   OM: () => (/* binding */ stepsDone),
/* harmony export */   Oj: () => (/* binding */ taskTitle),
/* harmony export */   Ph: () => (/* binding */ stepTable),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   SH: () => (/* binding */ approval),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   Xi: () => (/* binding */ taskFacts),
/* harmony export */   Y6: () => (/* binding */ CHANGES),
/* harmony export */   aB: () => (/* binding */ SIGNATURE_CAVEAT),
/* harmony export */   aR: () => (/* binding */ driftLog),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   gm: () => (/* binding */ hasOpenSteps),
/* harmony export */   hC: () => (/* binding */ sentences),
/* harmony export */   iW: () => (/* binding */ SCOPES),
/* harmony export */   jf: () => (/* binding */ caveat),
/* harmony export */   kG: () => (/* binding */ groupFindings),
/* harmony export */   m9: () => (/* binding */ invitation),
/* harmony export */   md: () => (/* binding */ worstFirst),
/* harmony export */   oK: () => (/* binding */ STEP_STATUS),
/* harmony export */   tY: () => (/* binding */ trust),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   ts: () => (/* binding */ DRIFTS),
/* harmony export */   yT: () => (/* binding */ minorPaths),
/* harmony export */   zH: () => (/* binding */ details)
/* harmony export */ });
/* harmony import */ var _chunk_7MAD3RAB_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(628);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6502);
/* harmony import */ var markdown_table__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(735);



// src/report/markdown-parts.ts

function firstOf(items, most, render) {
  const rest = items.length - most;
  return [...items.slice(0, most).map(render), ...rest > 0 ? [`*and ${rest} more*`] : []];
}
function bullets(items) {
  return items.map((item) => `- ${item}`).join("\n");
}
function table(header, items, most, row) {
  const rows = items.slice(0, most).map((item) => row(item).map(_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .cell */ .Hn));
  if (items.length > most) rows.push([`*and ${items.length - most} more*`]);
  return (0,markdown_table__WEBPACK_IMPORTED_MODULE_2__/* .markdownTable */ .Q)([header, ...rows], { alignDelimiters: false });
}
function folded(summary, blocks) {
  return [`<details><summary>${summary}</summary>`, ...blocks, "</details>"].join("\n\n");
}

// src/report/groups.ts
var TITLES = {
  "evidence-tampered": () => "evidence damaged or altered",
  "evidence-missing": () => "no evidence of an approved plan",
  "signer-untrusted": () => "approval not signed by a trusted key",
  "protected-path": (amount) => `${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(amount, "protected file")} changed`,
  "out-of-scope": (amount) => `${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(amount, "file")} outside the plan`,
  "minor-extra": (amount) => (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(amount, "minor extra"),
  "unreceipted-change": (amount) => `${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(amount, "change")} with no receipt`,
  "step-skipped": (amount) => `${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(amount, "step")} skipped`,
  "command-unapproved": () => "unapproved commands ran",
  "task-withdrawn": () => "work from a withdrawn task",
  "call-blocked": () => "calls refused by the fence",
  "setup-changed": (amount) => `${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(amount, "set-up file")} changed`,
  "review-required": () => "a second person must accept the plan"
};
function groupFindings(findings) {
  return groupBy(findings, ({ severity, code: code2 }) => `${severity} ${code2}`).map((members) => {
    const [{ code: code2, severity }] = members;
    const subjects = new Set(members.map((finding, index) => finding.path ?? index));
    return {
      code: code2,
      severity,
      title: TITLES[code2](subjects.size),
      causes: groupBy(members, ({ message }) => message).map((same) => ({
        message: same[0].message,
        paths: [...new Set(same.flatMap(({ path }) => path ?? []))],
        times: same.length
      })),
      remedies: groupBy(members, ({ remedy }) => remedy).flatMap(
        (same) => (same.length === 1 ? remedyFor(same[0]) : same[0].remedy) ?? []
      )
    };
  });
}
function remedyFor({ remedy, path }) {
  if (path === void 0 || path.includes("`") || (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .excerpt */ .Kb)(path, 200) !== path) return remedy;
  return remedy?.replaceAll("<path>", () => (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7)(path));
}
function sentences(finding) {
  return [finding.message, remedyFor(finding) ?? []].flat().join(" ");
}
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

// src/report/wording.ts
function headline(audit) {
  if (audit.verdict === "fail") {
    const reason = groupFindings(audit.findings).find(
      ({ severity, code: code2 }) => severity === "error" && (audit.tasks.length === 0 || !COUNTED.has(code2))
    );
    const parts = [reason?.title, audit.tasks.length > 0 || !reason ? fileCounts(audit) : void 0];
    return { tone: "error", text: `Taskfence failed: ${parts.filter(Boolean).join("; ")}` };
  }
  const warnings = audit.findings.filter(({ severity }) => severity === "warning").length;
  const verdict = warnings > 0 ? `passed with ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(warnings, "warning")}` : "passed";
  const tone = warnings > 0 || hasStrayFiles(audit) ? "warning" : audit.tasks.length > 0 ? "pass" : "neutral";
  return { tone, text: `Taskfence ${verdict}: ${fileCounts(audit)}` };
}
var COUNTED = /* @__PURE__ */ new Set(["out-of-scope", "protected-path"]);
function hasStrayFiles({ files }) {
  return files.some(({ scope }) => scope === "outside" || scope === "protected");
}
function fileCounts({ files, tasks }) {
  if (files.length === 0) return "no files changed";
  if (tasks.length === 0) return `${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(files.length, "file")} changed, no plan to check against`;
  const within = (scope) => files.filter((file) => file.scope === scope).length;
  return [
    `${within("allowed")} of ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(files.length, "file")} inside the ${tasks.length > 1 ? "plans" : "plan"}`,
    within("outside") > 0 && `${within("outside")} outside`,
    within("protected") > 0 && `${within("protected")} protected`,
    within("minor") > 0 && (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(within("minor"), "minor extra"),
    within("unfenced") > 0 && `${within("unfenced")} unfenced`
  ].filter(Boolean).join(", ");
}
function caveat(audit) {
  if (audit.verdict === "fail") return void 0;
  const acceptedBy = audit.acceptance?.acceptedBy;
  if (acceptedBy !== void 0) {
    const accepted = audit.findings.filter((finding) => finding.acceptedBy !== void 0).length;
    const what = [
      audit.tasks.length > 0 && (audit.tasks.length > 1 ? "the contracts" : "the contract"),
      accepted > 0 && `${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(accepted, "finding")}, now among the notices`
    ];
    return `Accepted by \`${acceptedBy}\`: ${what.filter(Boolean).join(" and ")}.`;
  }
  if (audit.enforceWith !== void 0 && hasStrayFiles(audit)) {
    const setting = audit.enforceWith.replaceAll("`", "");
    return `Files outside the plan do not fail this check. To enforce the plan, set \`${setting}\` in \`.taskfence/config.json\` on the base branch.`;
  }
  if (audit.tasks.some(({ namesNoFiles }) => namesNoFiles)) {
    return "A plan names no files, so its changes cannot be checked against it.";
  }
  if (audit.tasks.length > 0 || audit.files.length === 0) return void 0;
  return audit.exempt ? "The author is listed in `exemptAuthors` and needs no plan." : "These changes are unfenced: no approved plan covers them, and none is required.";
}
function invitation({ acceptance, tasks }) {
  if (acceptance === void 0 || acceptance.acceptedBy !== void 0) return void 0;
  const what = tasks.length > 0 ? "the plan and the findings above" : "the findings above";
  return {
    lead: `To accept ${what}, someone with write access, other than the author, comments on the pull request:`,
    command: (0,_chunk_7MAD3RAB_js__WEBPACK_IMPORTED_MODULE_0__/* .acceptCommand */ .O3)(acceptance.digest)
  };
}
function taskFacts(task) {
  const { fingerprint, trusted, trustedBy } = task.signer;
  const known = trustedBy === "author-key" ? "signed by the author" : "trusted signer";
  return [
    stepsDone(task.steps),
    task.stepsBy !== void 0 && "model-made steps",
    `${task.contract} contract`,
    task.revisions.length > 1 && (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(task.revisions.length - 1, "amendment"),
    task.revisions.some(({ adopted }) => adopted) && "approved after work began",
    task.state === "violated" && "stopped by the fence",
    fingerprint === null ? "unsigned" : trusted ? known : "signer not verified"
  ].filter((fact) => fact !== false);
}
function stepsDone(steps) {
  const checkable = steps.filter(({ status }) => status !== "unchecked");
  const done = checkable.filter(({ status }) => status === "done").length;
  return checkable.length > 0 && `${done} of ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(checkable.length, "step")} done`;
}
function hasOpenSteps(task) {
  return task.steps.some(({ status }) => status === "skipped" || status === "partial");
}
function trust({ fingerprint, trusted, trustedBy }) {
  if (fingerprint === null) return "Not signed, so nothing shows who approved.";
  if (trustedBy === "author-key") {
    return "Trusted: it is one of the pull request author's SSH signing keys on GitHub, and the base branch has no `.taskfence/allowed_signers`.";
  }
  return trusted ? "Trusted: the base branch lists the key in `.taskfence/allowed_signers` as valid." : "Not trusted: the base branch has no valid entry for the key in `.taskfence/allowed_signers`, so anyone could have made it.";
}
var WAYS = /* @__PURE__ */ new Map([
  ["prompt", "at a terminal prompt"],
  ["flag", "with `--yes` and no prompt"],
  ["host", "in the agent's plan dialog"]
]);
function approval(revision, index) {
  const { approvedAt, via, adopted, grants } = revision;
  const when = approvedAt.replace(/^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)[\d:.]*Z$/, "`$1 $2 UTC`");
  const how = WAYS.get(via) ?? `by ${via}`;
  return `${index === 0 ? "Approved" : "Amended"} ${when} ${how}${adopted ? ", after work began" : ""}${grants ? "" : " (it grants nothing)"}.`;
}
var SIGNATURE_CAVEAT = "A signature shows which key signed, not that a person looked.";
var STEP_STATUS = { done: "done", partial: "partly done", skipped: "skipped", unchecked: "no files to check" };
var CHANGES = { create: "added", write: "changed", delete: "deleted" };
var SCOPES = {
  protected: "protected",
  outside: "outside",
  minor: "minor extra",
  unfenced: "unfenced",
  allowed: "inside"
};
var DRIFTS = {
  OUT: "outside the plan",
  EXTRA: "not asked for",
  JUMP: "ahead of an open step",
  SKIP: "step passed over"
};
var minorPaths = (files) => new Set(files.flatMap(({ path, scope }) => scope === "minor" ? path : []));
function worstFirst(files) {
  return Object.keys(SCOPES).flatMap((scope) => files.filter((file) => file.scope === scope));
}
function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

// src/report/markdown-details.ts
var STEP_ICONS = { done: "\u2713", partial: "\u25D0", skipped: "\u26A0\uFE0F", unchecked: "\u2013" };
var ORIGIN_LEGEND = "agent: changed by hooked calls only \xB7 external: sealed, but changed some other way \xB7 unreceipted: matches no seal";
var PLAN_WIDTH = 100;
function stepTable({ steps }, room, words = STEP_STATUS) {
  return table(["Step", "Status", "Files"], steps, room.rows, ({ id, title, status, files }) => [
    (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(`${id}. ${title}`),
    `${STEP_ICONS[status]} ${words[status]}`,
    firstOf(files, 3, _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY).join(", ")
  ]);
}
function taskTitle({ title }) {
  return `\u201C${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(title)}\u201D`;
}
function details(audit, room) {
  const { tasks, files } = audit;
  if (tasks.length === 0) return files.length > 0 && audit.findings.length > 0 ? [fileList(audit, room)] : [];
  const each = (some, blocks) => firstOf(
    some,
    room.rows,
    (task) => [...tasks.length > 1 ? [`**Plan** ${taskTitle(task)}`] : [], ...blocks(task)].join("\n\n")
  );
  const drifted = tasks.filter(({ drift }) => drift.length > 0);
  const events = drifted.reduce((sum, { drift }) => sum + drift.length, 0);
  return [
    folded(
      tasks.length > 1 ? "Plans and contracts" : "Plan and contract",
      each(tasks, (task) => plan(task, room))
    ),
    files.length > 0 && fileList(audit, room),
    events > 0 && folded(
      `Drift log: ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(events, "event")}`,
      each(drifted, (task) => [driftLog(task, files, room)])
    ),
    folded("Who approved", [...each(tasks, (task) => [approvals(task, room)]), SIGNATURE_CAVEAT])
  ].filter((section) => section !== false);
}
function plan(task, room) {
  const revisions = firstOf(task.revisions, room.rows, (revision, index) => {
    const before = task.revisions[index - 1];
    const rights = rightsOf(revision.contract, before?.contract, room);
    const label = before ? `**Amendment ${index}**` : `**The ${task.contract} contract**`;
    const lead = revision.grants ? before ? " adds" : "" : " is less well signed, so it does not grant what it asks for";
    return [
      ...revision.plan === before?.plan ? [] : planText(revision.plan, room),
      rights.length > 0 ? `${label}${lead}:

${bullets(rights)}` : `${label} adds no rights.`
    ].join("\n\n");
  });
  return task.steps.length === 0 || hasOpenSteps(task) ? revisions : [stepTable(task, room), ...revisions];
}
function planText(text, room) {
  const rest = text.length - room.plan;
  const block = (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(text.slice(0, room.plan).trimEnd().split("\n").flatMap(wrapped).join("\n"));
  return rest > 0 ? [block, `*and ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(rest, "more character")} of the plan*`] : [block];
}
function wrapped(line) {
  const lines = [];
  let start = 0;
  while (line.length - start > PLAN_WIDTH) {
    const space = line.slice(start, start + PLAN_WIDTH + 1).lastIndexOf(" ");
    const end = space > 0 ? start + space : line.indexOf(" ", start + PLAN_WIDTH);
    if (end === -1) break;
    lines.push(line.slice(start, end));
    start = end + 1;
  }
  return [...lines, line.slice(start)];
}
function rightsOf(contract, before, room) {
  const commands = (of) => of.commands.map(
    ({ argv, cwd }) => `${cwd === "." ? "" : `cd ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7)(cwd)} && `}${argv.map(_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7).join(" ")}`
  );
  const rights = [
    ["May change", (of) => of.write],
    ["May create", (of) => of.create],
    ["May delete", (of) => of.delete],
    ["May run", commands],
    ["Must not touch", (of) => of.protected]
  ];
  return rights.flatMap(([label, list]) => {
    const known = new Set(before ? list(before) : []);
    const added = list(contract).filter((item) => !known.has(item));
    return added.length > 0 ? `${label} ${firstOf(added, room.rows, _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY).join(", ")}` : [];
  });
}
function fileList({ files }, room) {
  return folded((0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(files.length, "changed file"), [
    table(["File", "Change", "Plan", "Origin"], worstFirst(files), room.rows, (file) => [
      (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(file.path),
      CHANGES[file.change],
      file.scope === "outside" || file.scope === "protected" ? `**${file.scope}**` : SCOPES[file.scope],
      file.origin
    ]),
    `<sub>${ORIGIN_LEGEND}</sub>`
  ]);
}
function driftLog({ drift }, files, room) {
  const minor = minorPaths(files);
  return table(["Drift", "Where", "Fence"], drift, room.rows, ({ verdict, blocked, path, step, program }) => [
    `${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(verdict)} ${path !== void 0 && minor.has(path) ? SCOPES.minor : DRIFTS[verdict]}`,
    [
      path !== void 0 && (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(path),
      program !== void 0 && `command ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(program)}`,
      step !== void 0 && (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(`step ${step}`)
    ].filter(Boolean).join(", "),
    blocked ? "refused" : "recorded"
  ]);
}
function approvals({ revisions }, room) {
  return bullets(
    firstOf(revisions, room.rows, (revision, index) => {
      const { fingerprint, principal } = revision.signer;
      const name = principal === void 0 ? "" : ` by ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(principal)}`;
      const key = fingerprint === null ? "" : `Signed${name} with key ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(fingerprint)}. `;
      return `${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(approval(revision, index))} ${key}${trust(revision.signer)}`;
    })
  );
}




/***/ }),

/***/ 1330:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ driftScore)
/* harmony export */ });
// src/drift/score.ts
var WEIGHTS = { allowed: 0, minor: 0.25, outside: 1, protected: 1, done: 0, partial: 0.5, skipped: 1 };
function driftScore(files, steps) {
  const judged = [...files, ...steps].filter((item) => item !== "unfenced" && item !== "unchecked");
  const departed = judged.reduce((sum, item) => sum + WEIGHTS[item], 0);
  return judged.length === 0 ? 0 : Math.ceil(100 * departed / judged.length);
}




/***/ })

};
