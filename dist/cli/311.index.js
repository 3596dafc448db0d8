export const id = 311;
export const ids = [311];
export const modules = {

/***/ 6311:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openPullRequest: () => (/* binding */ openPullRequest)
});

// EXTERNAL MODULE: ./.bundle/cli/error.js
var error = __webpack_require__(6517);
// EXTERNAL MODULE: ./.bundle/cli/git/run.js
var run = __webpack_require__(5769);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-retry/dist-bundle/index.js
var dist_bundle = __webpack_require__(9735);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var plugin_throttling_dist_bundle = __webpack_require__(6856);
// EXTERNAL MODULE: ./node_modules/@octokit/rest/dist-src/index.js + 21 modules
var dist_src = __webpack_require__(9988);
;// CONCATENATED MODULE: ./.bundle/cli/github/client.js




const RETRIES = 2;
const LONGEST_WAIT_SECONDS = 90;
const TIMEOUT_MS = 3e4;
function connect(server, repo) {
  const send = server.fetch ?? fetch;
  const ignore = () => {
  };
  const worthWaiting = (seconds, _request, _client, retries) => retries < RETRIES && seconds <= LONGEST_WAIT_SECONDS;
  const api = new (dist_src/* Octokit */.E.plugin(dist_bundle/* retry */.L, plugin_throttling_dist_bundle/* throttling */.A))({
    auth: server.token,
    baseUrl: server.apiUrl.replace(/\/+$/, ""),
    userAgent: "taskfence",
    // Callers report the failures that matter; some requests are expected to fail.
    log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
    request: {
      fetch: (url, init) => send(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) })
    },
    // 429 is the throttling plugin's, which knows how long to wait.
    retry: { retries: RETRIES, retryAfterBaseValue: 500, doNotRetry: [400, 401, 403, 404, 405, 410, 422, 429, 451] },
    throttle: { onRateLimit: worthWaiting, onSecondaryRateLimit: worthWaiting }
  });
  const graphqlUrl = server.graphqlUrl ?? `${server.apiUrl.replace(/(\/v3)?\/*$/, "")}/graphql`;
  return { api, repo, graphqlUrl, authenticated: server.token !== void 0 };
}
function statusOf(error) {
  return error instanceof Error && "status" in error && typeof error.status === "number" ? error.status : void 0;
}
function isRateLimit(error) {
  return statusOf(error) === 429 || error instanceof Error && /rate limit/i.test(error.message);
}
function failureOf(error) {
  if (isRateLimit(error)) return "GitHub's rate limit was reached";
  const message = (error instanceof Error ? error.message : String(error)).slice(0, 200).replace(/ - https:\S+$/, "");
  const answered = error instanceof Error && "response" in error && error.response !== void 0;
  return answered ? `GitHub answered ${statusOf(error)} (${message})` : `the request to GitHub failed (${message})`;
}

// EXTERNAL MODULE: ./.bundle/cli/report/escape.js
var report_escape = __webpack_require__(2739);
// EXTERNAL MODULE: ./.bundle/cli/report/markdown.js
var markdown = __webpack_require__(9305);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(4398);
;// CONCATENATED MODULE: ./.bundle/cli/github/identity.js


const viewerSchema = schemas/* object */.Ikc({ data: schemas/* object */.Ikc({ viewer: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }) }) });
const installationSchema = schemas/* object */.Ikc({ tokenType: schemas/* literal */.euz("installation") });
async function whoAmI({ api, graphqlUrl }) {
  try {
    const { data } = await api.request(`POST ${graphqlUrl}`, { query: "query { viewer { login } }" });
    return { login: viewerSchema.parse(data).data.viewer.login, certain: true };
  } catch {
    const isApp = installationSchema.safeParse(await api.auth()).success;
    const user = isApp ? void 0 : await api.rest.users.getAuthenticated().catch(() => void 0);
    return { login: user?.data.login ?? "github-actions[bot]", certain: false };
  }
}

;// CONCATENATED MODULE: ./.bundle/cli/github/marker.js

const MARKER = /^<!-- taskfence:report head=(\w+) run=(\d+) began=(\d+) -->/;
function marker({ head, run, began }) {
  return `<!-- taskfence:report head=${head} run=${run} began=${began} -->`;
}
function stampOf(body) {
  const [, head, run, began] = MARKER.exec(body) ?? [];
  return head === void 0 ? void 0 : { head, run: Number(run), began: Number(began) };
}
function isNewer(theirs, ours, headIsCurrent, now) {
  if (theirs.began > ours.began && theirs.began <= now) return true;
  return !headIsCurrent && theirs.head !== ours.head && ours.run > 0 && theirs.run > ours.run;
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/errors.js
var errors = __webpack_require__(961);
// EXTERNAL MODULE: ./.bundle/cli/git/history.js
var git_history = __webpack_require__(4264);
;// CONCATENATED MODULE: ./.bundle/cli/git/fetch.js




const FETCH_OPTIONS = ["--quiet", "--no-tags", "--no-recurse-submodules", "--no-auto-gc", "--no-write-fetch-head"];
function fetchForAudit(root, base, head, credentials) {
  const repository = (0,run/* tryGit */.Ii)(root, ["rev-parse", "--is-shallow-repository"]);
  if (repository.status !== 0) {
    throw new error/* TaskfenceError */.z7(
      "no-checkout",
      `There is no git repository to audit: ${repository.stderr}`,
      "Check the repository out first. In a workflow, run actions/checkout before Taskfence."
    );
  }
  const shallow = repository.stdout.toString().trim() === "true";
  if ((0,run/* askGit */.gG)(root, ["remote", "get-url", "origin"]) !== void 0) fetch_fetch(root, base, head, shallow, credentials);
  if ((0,git_history/* resolveCommit */.WL)(root, head) === void 0) throw missing(head);
  const names = "commit" in base ? [base.commit] : [tracking(base.branch), `refs/heads/${base.branch}`, base.lastSeen];
  const known = names.flatMap((name) => name === void 0 ? [] : (0,git_history/* resolveCommit */.WL)(root, name) ?? []);
  const chosen = known[0] !== void 0 && contains(root, known[0], head) ? known.at(-1) : known[0];
  if (chosen === void 0) throw missing("commit" in base ? base.commit : base.branch);
  return chosen;
}
function fetch_fetch(root, base, head, shallow, credentials) {
  const partial = (0,run/* askGit */.gG)(root, ["config", "--type=bool", "remote.origin.promisor"]) === "true";
  const commits = ["commit" in base ? base.commit : [], head].flat();
  const wanted = [
    ..."branch" in base ? [`+refs/heads/${base.branch}:${tracking(base.branch)}`] : [],
    ...commits.filter((commit) => shallow || partial || (0,git_history/* resolveCommit */.WL)(root, commit) === void 0)
  ];
  if (wanted.length === 0) return;
  const options = [
    ...FETCH_OPTIONS,
    ...shallow ? ["--unshallow"] : [],
    ...partial ? ["--refetch", "--no-filter"] : []
  ];
  const result = (0,run/* tryGit */.Ii)(root, ["-c", "protocol.version=2", "fetch", ...options, "origin", "--", ...wanted], {
    env: credentials ? authorization(root, credentials) : {}
  });
  if (result.status === 0) return;
  throw new error/* TaskfenceError */.z7(
    "fetch-failed",
    `Could not fetch the history to audit from origin: ${result.stderr.replace(/\s+/g, " ")}`,
    /not our ref|couldn't find remote ref/.test(result.stderr) ? "A branch was force-pushed or deleted after this run began. Use the run for the newest commit." : "Check that origin can be reached and read (in a workflow, `contents: read`), then run again."
  );
}
function authorization(root, { serverUrl, token }) {
  const scope = `${serverUrl.replace(/\/+$/, "")}/`;
  if ((0,run/* askGit */.gG)(root, ["config", "--get-urlmatch", "http.extraheader", scope])) return {};
  const index = Number(process.env.GIT_CONFIG_COUNT) || 0;
  return {
    GIT_CONFIG_COUNT: String(index + 1),
    [`GIT_CONFIG_KEY_${index}`]: `http.${scope}.extraheader`,
    [`GIT_CONFIG_VALUE_${index}`]: `Authorization: basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`
  };
}
function tracking(branch) {
  return `refs/remotes/origin/${branch}`;
}
function contains(root, tip, commit) {
  return (0,run/* tryGit */.Ii)(root, ["merge-base", "--is-ancestor", commit, tip]).status === 0;
}
function missing(name) {
  return new error/* TaskfenceError */.z7(
    "commit-missing",
    `${name} is not in this repository, and there is no origin to fetch it from.`,
    "Add a remote named origin, or check out the whole history (`fetch-depth: 0`)."
  );
}

;// CONCATENATED MODULE: ./.bundle/cli/github/pull-request.js





const commitSchema = schemas/* string */.YjP().regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/, "expected a commit id");
const branchSchema = schemas/* string */.YjP().regex(/^[^\p{Cc} :*?[\\^~]+$/u, "expected a branch name");
const pullRequestSchema = schemas/* object */.Ikc({
  number: schemas/* int */.Whr().positive(),
  user: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }).nullish(),
  base: schemas/* object */.Ikc({ ref: branchSchema, sha: commitSchema }),
  head: schemas/* object */.Ikc({ ref: schemas/* string */.YjP().optional(), sha: commitSchema })
});
function subjectOf({ base, head, user }) {
  return { base: { branch: base.ref, lastSeen: base.sha }, head: head.sha, author: user?.login, branch: head.ref };
}
function fetchSubject(root, subject, credentials) {
  return { ...subject, root, base: fetchForAudit(root, subject.base, subject.head, credentials) };
}
async function readPullRequest({ api, repo }, number) {
  try {
    const { data } = await api.rest.pulls.get({ ...repo, pull_number: number });
    return pullRequestSchema.parse(data);
  } catch (cause) {
    const why = cause instanceof errors/* ZodError */.G ? "the answer is not a pull request" : failureOf(cause);
    throw new error/* TaskfenceError */.z7(
      "pull-request-unreadable",
      `Could not read pull request ${number} of ${repo.owner}/${repo.repo}: ${why}.`,
      "Check the number, and that the token may read pull requests (`pull-requests: read`), then run again.",
      cause
    );
  }
}

;// CONCATENATED MODULE: ./.bundle/cli/github/comment.js







const REPORT_LIMIT = 65e3;
function postReport(thread, audit, when, note = "") {
  const drifted = audit.findings.some(({ severity }) => severity !== "notice") || audit.files.some(({ scope }) => scope === "outside" || scope === "protected");
  const worthSaying = when === "on-drift" ? drifted : audit.tasks.length > 0 || audit.findings.length > 0;
  return post(thread, (0,markdown/* renderMarkdown */.G)(audit, { limit: REPORT_LIMIT }) + note, worthSaying && !audit.exempt);
}
function retractReport(thread, error) {
  return post(thread, (0,markdown/* renderUnfinished */.k)(error), false);
}
async function post(thread, report, mayCreate) {
  if (!thread.github.authenticated) return { said: "No comment was posted: there is no token.", trouble: true };
  try {
    return { said: await write(thread, report, mayCreate) };
  } catch (error) {
    if (statusOf(error) === 403 && !isRateLimit(error)) {
      return { said: "No comment was posted: the token is read-only, or lacks `pull-requests: write`." };
    }
    return { said: (0,report_escape/* excerpt */.Kb)(`The comment could not be brought up to date: ${failureOf(error)}.`), trouble: true };
  }
}
async function write(thread, report, mayCreate) {
  const { github, pull, run, began } = thread;
  const { issues } = github.api.rest;
  const stamp = { head: pull.head.sha, run, began };
  const body = `${marker(stamp)}
${report}`;
  const reports = await listReports(thread);
  const me = reports.length > 0 ? await whoAmI(github) : void 0;
  let mine = reports.filter(({ author, bot }) => author === me?.login || bot && author === `${me?.login}[bot]`);
  const mayBeMine = me?.certain === false && reports.some(({ bot }) => bot);
  if (mine.length === 0 && !mayCreate && !mayBeMine) return "No comment was needed.";
  const live = await readPullRequest(github, pull.number).catch(() => void 0);
  if (live && (live.head.sha !== pull.head.sha || live.base.ref !== pull.base.ref)) {
    return "The comment was left alone: the pull request has changed since this run began.";
  }
  let created;
  if (mine.length === 0) {
    const { data } = await issues.createComment({ ...github.repo, issue_number: pull.number, body });
    created = data.id;
    mine = (await listReports(thread)).filter(({ author }) => author === data.user?.login);
  }
  const [kept, ...spare] = mine;
  const superseded = mine.some((theirs) => isNewer(theirs.stamp, stamp, live !== void 0, Date.now()));
  if (kept && kept.id !== created && !superseded) {
    await issues.updateComment({ ...github.repo, comment_id: kept.id, body });
  }
  for (const { id } of spare.filter((extra) => !superseded || extra.id === created)) {
    await issues.deleteComment({ ...github.repo, comment_id: id }).catch((error) => {
      if (statusOf(error) !== 404) throw error;
    });
  }
  if (superseded) return "The comment was left alone: a newer run has written it.";
  return `${kept && kept.id !== created ? "Updated the" : "Posted a"} comment on pull request ${pull.number}.`;
}
async function listReports({ github: { api, repo }, pull }) {
  const comments = await api.paginate(api.rest.issues.listComments, {
    ...repo,
    issue_number: pull.number,
    per_page: 100
  });
  return comments.flatMap(({ id, user, body }) => {
    const stamp = stampOf(body ?? "");
    return stamp && user ? { id, author: user.login, bot: user.type === "Bot", stamp } : [];
  });
}

// EXTERNAL MODULE: ./.bundle/cli/audit/acceptance.js + 1 modules
var acceptance = __webpack_require__(2536);
// EXTERNAL MODULE: ./.bundle/cli/audit/audit.js + 8 modules
var audit = __webpack_require__(2325);
// EXTERNAL MODULE: ./.bundle/cli/audit/policy.js
var policy = __webpack_require__(1393);
;// CONCATENATED MODULE: ./.bundle/cli/github/spoken-lines.js

const FENCE = /^\s*(`{3,}|~{3,})(.*)$/;
const HIDDEN_OR_QUOTED = /<!--[^]*?(?:-->|$)|<(blockquote|pre|code)\b[^]*?(?:<\/\1>|$)/gi;
function spokenLines(body) {
  const spoken = [];
  let fence;
  let isQuoting = false;
  for (const line of body.replace(HIDDEN_OR_QUOTED, "\u2026").split(/\r?\n/)) {
    const [, marks, rest = ""] = FENCE.exec(line) ?? [];
    if (fence !== void 0) {
      if (marks?.startsWith(fence) && rest.trim() === "") fence = void 0;
    } else if (marks !== void 0 && !rest.includes("`")) {
      fence = marks;
      isQuoting = false;
    } else {
      isQuoting = line.trim() !== "" && (isQuoting || line.trimStart().startsWith(">"));
      if (!isQuoting && !/^(?: {4}| *\t)/.test(line)) spoken.push(line.trim());
    }
  }
  return spoken;
}

;// CONCATENATED MODULE: ./.bundle/cli/github/acceptor.js






async function findAcceptor(github, pull, digest) {
  const { api, repo } = github;
  const comments = await api.paginate(api.rest.issues.listComments, {
    ...repo,
    issue_number: pull.number,
    per_page: 100
  });
  const refusals = /* @__PURE__ */ new Set();
  const readers = /* @__PURE__ */ new Set();
  for (const { user, body = "", node_id, created_at, updated_at } of comments) {
    if (!user || stampOf(body) || !spokenLines(body).includes((0,acceptance/* acceptCommand */.O3)(digest))) continue;
    const refuse = (why) => refusals.add(`The acceptance by ${user.login} does not count: ${why}.`);
    if (!pull.user) refuse("the pull request's author is unknown");
    else if (user.login.toLowerCase() === pull.user.login.toLowerCase()) refuse("they opened the pull request");
    else if (user.type === "Bot") refuse("it comes from a bot");
    else if (readers.has(user.login) || !await mayWrite(github, user.login)) {
      readers.add(user.login);
      refuse("they have no write access");
    } else if (updated_at === created_at || await wasNeverEdited(github, node_id)) {
      return { acceptor: user.login, refusals: [] };
    } else {
      refuse("the comment was edited, so post it again");
    }
  }
  return { acceptor: void 0, refusals: [...refusals] };
}
async function mayWrite({ api, repo }, username) {
  try {
    const { data } = await api.rest.repos.getCollaboratorPermissionLevel({ ...repo, username });
    return data.permission === "admin" || data.permission === "write";
  } catch (error) {
    if (statusOf(error) === 404) return false;
    throw error;
  }
}
const neverEditedSchema = schemas/* object */.Ikc({ data: schemas/* object */.Ikc({ node: schemas/* object */.Ikc({ lastEditedAt: schemas/* null */.chJ() }) }) });
async function wasNeverEdited({ api, graphqlUrl }, id) {
  const query = "query($id: ID!) { node(id: $id) { ... on IssueComment { lastEditedAt } } }";
  const reply = await api.request(`POST ${graphqlUrl}`, { query, variables: { id } }).catch(() => void 0);
  return neverEditedSchema.safeParse(reply?.data).success;
}

;// CONCATENATED MODULE: ./.bundle/cli/github/pull-audit.js







async function auditPullRequest(github, pull, request) {
  const notes = [];
  const couldNotRead = (what) => (error) => {
    notes.push(`Could not read ${what}: ${failureOf(error)}.`);
    return void 0;
  };
  let result = (0,audit/* audit */.s)(request);
  if (pull.user && wantsAuthorKeys(request.root, result)) {
    const authorKeys = await signingKeys(github, pull.user.login).catch(couldNotRead("the author's signing keys"));
    if (authorKeys?.length) result = (0,audit/* audit */.s)({ ...request, authorKeys });
  }
  if (result.acceptance) {
    const search = await findAcceptor(github, pull, result.acceptance.digest).catch(couldNotRead("who has accepted"));
    if (search?.acceptor !== void 0) result = (0,acceptance/* accept */.Ju)(result, search.acceptor);
    notes.push(...search?.refusals ?? []);
  }
  return { result, notes: notes.map((note) => (0,report_escape/* excerpt */.Kb)(note)) };
}
function wantsAuthorKeys(root, { tasks, base }) {
  const hasUnknownKey = tasks.some(
    ({ revisions }) => revisions.some(({ signer }) => signer.fingerprint !== null && !signer.trusted)
  );
  return hasUnknownKey && (0,policy/* readPolicy */.T)(root, base, "On the base branch").signers === void 0;
}
async function signingKeys({ api }, username) {
  try {
    const keys = await api.paginate(api.rest.users.listSshSigningKeysForUser, { username, per_page: 100 });
    return keys.map(({ key }) => key);
  } catch (error) {
    if (statusOf(error) === 404) return [];
    throw error;
  }
}

;// CONCATENATED MODULE: ./.bundle/cli/github/pull.js







async function openPullRequest(options) {
  const { root, number, env } = options;
  const began = Date.now();
  const github = locate((0,run/* askGit */.gG)(root, ["config", "remote.origin.url"]) ?? "", env);
  const pull = await readPullRequest(github, number);
  const thread = { github, pull, run: 0, began };
  return {
    audit: async () => auditPullRequest(github, pull, fetchSubject(root, subjectOf(pull))),
    comment: async (audit) => (await postReport(thread, audit, "always")).said,
    retract: async (error) => (await retractReport(thread, error)).said
  };
}
const REMOTE = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^/:]+)(?::\d+\/|[:/])([^/]+\/[^/]+?)(?:\.git)?\/?$/;
function locate(origin, env) {
  const [, host, path] = REMOTE.exec(origin) ?? [];
  const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(env.GITHUB_REPOSITORY || path || "") ?? [];
  if (owner === void 0 || repo === void 0) {
    throw new error/* TaskfenceError */.z7(
      "repository-unknown",
      "Could not tell which GitHub repository this is.",
      "Set GITHUB_REPOSITORY to owner/name."
    );
  }
  if (!env.GITHUB_API_URL && host !== "github.com") {
    throw new error/* TaskfenceError */.z7(
      "server-unknown",
      "origin is not on github.com, so the address of its API is unknown.",
      "Set GITHUB_API_URL: https://api.github.com, or https://<host>/api/v3 for Enterprise Server."
    );
  }
  const server = {
    apiUrl: env.GITHUB_API_URL || "https://api.github.com",
    graphqlUrl: env.GITHUB_GRAPHQL_URL || void 0,
    token: env.GITHUB_TOKEN || env.GH_TOKEN || void 0
  };
  return connect(server, { owner, repo });
}


/***/ })

};
