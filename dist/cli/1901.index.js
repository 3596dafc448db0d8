"use strict";exports.id=1901,exports.ids=[1901],exports.modules={8602:(function(F,T,t){t.d(T,{W:function(){return g},t:function(){return m}});var u=t(8090),c=t(4600),P=t(9892),U=t(8205),b=t(2416),_=t(6760),W=t.n(_);function m(E){const j=[...U.Wq,"all"],k=E.find(w=>!j.includes(w));if(k!==void 0)throw new b.z7("unsupported-host",`The host "${k}" is not supported by this release.`,`Name one of: ${j.join(", ")}.`);return E.length===0?u.kZ.filter((w,R)=>R===0||g(w)):u.kZ.filter(({name:w})=>E.includes("all")||E.includes(w))}var g=E=>E.isPresent?.()??(a(E.userFolder())||(0,c.jY)(E.name,void 0));function a(E){return(0,P.s9)(E).some(j=>!j.isDirectory()||a((0,_.join)(E,j.name)))}}),2322:(function(F,T,t){t.d(T,{HN:function(){return W},Ll:function(){return U},Tp:function(){return m},Vj:function(){return c},YR:function(){return g},jh:function(){return P},jn:function(){return b},oP:function(){return _}});var u;function c(...a){return(u??=require("./yaml.cjs")).isAlias(...a)}function P(...a){return(u??=require("./yaml.cjs")).isMap(...a)}function U(...a){return(u??=require("./yaml.cjs")).isNode(...a)}function b(...a){return(u??=require("./yaml.cjs")).isScalar(...a)}function _(...a){return(u??=require("./yaml.cjs")).isSeq(...a)}function W(...a){return new(u??=require("./yaml.cjs")).LineCounter(...a)}function m(...a){return(u??=require("./yaml.cjs")).parseDocument(...a)}function g(...a){return(u??=require("./yaml.cjs")).visit(...a)}}),7871:(function(F,T,t){t.d(T,{Su:function(){return w},_c:function(){return R},y9:function(){return j},zz:function(){return k}});var u=t(4600),c=t(34),P=t(8432),U=t(1480),b=t(796),_=t(2416),W=t(1421),m=t.n(W),g=t(3024),a=t.n(g),E="Commits will not pick up the evidence";function j($){try{if(!(0,U.AN)($))return;const{changes:h,warnings:f}=k($,{mayEditCommitted:!1});for(const d of h)d.apply();return f[0]}catch(h){return`${E}: ${(0,_.WE)(h)}`}}function k($,{mayEditCommitted:h}){const f=(0,c.L9)($.root);if(!f)return P.eo;const d=[],A=[],B=(0,c.lC)(process.execPath,(0,u.YM)());if(!(((0,b.Ok)()||$.isSandboxed)&&(0,g.existsSync)(f.launcher))&&(0,c.Uq)(f.launcher)!==Buffer.from(B).toString("latin1")){const O=()=>(0,c.lF)(f.launcher,Buffer.from(B));d.push({file:f.launcher,does:"tell the git hooks where Taskfence is",apply:O})}d.push(...(0,c.W_)(f));for(const O of f.hooks.filter(C=>!(0,c.Yg)(C.file))){const C=(0,c.wJ)(O,h);typeof C!="string"?d.push(C):O.event==="pre-commit"&&A.push(`${E}: ${C}`)}return{changes:d,warnings:A}}function w($){const h=(0,c.L9)($.root);if(!h)return P.eo;const f=h.hooks.filter(({place:d})=>d!=="shared").flatMap(d=>[d,{...d,file:(0,c.SI)(d.file)}]).flatMap(c.Jk);if((0,g.existsSync)(h.launcher)){const d=()=>(0,g.rmSync)(h.launcher);f.push({file:h.launcher,does:"remove it",apply:d})}return{changes:f,warnings:[]}}function R($){const h=(0,c.L9)($.root),f=h?.hooks.find(({event:O})=>O==="pre-commit");if(!h||!f)return"This is not a git repository.";if(!(0,c.Yg)(f.file))return`${f.file} does not run Taskfence.`;const d=(0,g.existsSync)(h.launcher)?(0,g.readFileSync)(h.launcher,"utf8"):"",A=(0,c.lW)(d,"bundle");if(A===void 0||!(0,g.existsSync)(A))return"The git hook does not know where Taskfence is.";const B=(0,c.lW)(d,"node")??"node",S=O=>(0,W.spawnSync)(O,["--version"],{timeout:1e4}).status===0;return[B,"node"].some(S)?void 0:`The git hook's Node, ${B}, does not start, nor does one on PATH.`}}),7123:(function(F,T,t){t.d(T,{S2:function(){return P},pL:function(){return u},pn:function(){return c}});var u=["```taskfence-contract","{",'  "version": 2,','  "change": ["src/cart.ts", "src/pricing/**"],','  "leaveAlone": ["src/pricing/legacy/**"],','  "checks": ["npm test"]',"}","```"],c=["A correct block:",...u],P=`"change" lists every file that the work will create, edit or delete, from the project's root. Only * and ** are special. Optional: "leaveAlone" lists what must not change, and "checks" the commands that test the work. Other commands need no listing.`}),6811:(function(F,T,t){t.d(T,{DV:function(){return re},Hl:function(){return X},Kx:function(){return x},Wg:function(){return ne},be:function(){return Z},dS:function(){return V},gb:function(){return J},xg:function(){return ie}});var u=t(8090),c=t(4471),P=t(2322),U=t(9892),b=t(6109),_=t(8432),W=t(1480),m=t(5069),g=t(2416),a=t(6760),E=t.n(a),j=t(9370),k=e=>({own:e}),w=e=>e.includes(`\r
`)?`\r
`:`
`,R=(e,n,s)=>e.slice(0,n)+s.replaceAll(`
`,w(e))+e.slice(n);function $(e,n,...s){const r=n===0||e[n-1]===`
`?"":`
`;return R(e,n,`${r}${s.join(`
`)}
`)}function h(e,n){return s=>{const r=[],i=(0,j.qg)(s,r,{allowTrailingComma:!0});if(r.length>0||!(i instanceof Object)||Array.isArray(i))return{own:s};const o=Reflect.get(i,e)??[];return{own:JSON.stringify(o),edited:Array.isArray(o)?(0,b.K)(s,[e,-1],n):void 0}}}function f(e,n,s){return r=>{const i=new RegExp(String.raw`^\[${e}\].*(\r?\n)?`,"m").exec(r);if(!i)return;const o=i.index+i[0].length,[l=""]=r.slice(o).split(/^\[/m,1),p=new RegExp(String.raw`^[ \t]*${n}[ \t]*[=:][ \t]*`,"m").exec(l),v=p?R(r,o+p.index+p[0].length,`${s},`):$(r,o,`${n} = ${s}`);return{own:l.replace(/^\s*[#;].*/gm,""),edited:v}}}function d(e,n,s,r){const i=[...e,...n.slice(0,-1)],o=`${n.at(-1)} = ${r==="list"?`["${s}"]`:`"${s}"`}`;return l=>{const p=(0,u.D7)(l),v=p.filter(y=>A(y.path,e));if(v.length===0&&e.length>0)return;const I=v.map(({value:y})=>y??"").join(`
`),D=(0,u.mh)(p,...e,...n);if(D){const y=/^[^=]*=\s*(\[|"(?!"")|'(?!''))/.exec(l.slice(D.start,D.end));return y?{own:I,edited:R(l,D.start+y[0].length,y[1]==="["?`"${s}", `:`${s},`)}:{own:I}}const M=(0,u.mh)(p,...i);return M&&M.value===void 0?{own:I,edited:$(l,M.end,o)}:p.some(y=>y.value!==void 0&&y.table.length<i.length&&(A(y.path,i)||A(i,y.path)))?{own:I}:{own:I,edited:$(l,l.length,"",`[${i.join(".")}]`,o)}}}var A=(e,n)=>n.every((s,r)=>e[r]===s);function B(e,n){return s=>{const{contents:r,errors:i}=(0,P.Tp)(s);if(i.length>0||!(0,P.jh)(r)||r.flow)return{own:""};const o=r.get(e,!0);if(o===void 0){const M=r.range[0],N=s.slice(s.lastIndexOf(`
`,M)+1,M);return{own:"",edited:R(s,M,`${e}: ${n}
${N}`)}}if(!(0,P.jn)(o)||typeof o.value!="string"||!o.range)return{own:""};const[l,p]=o.range,v=o.value;if(o.type==="PLAIN")return{own:v,edited:R(s,p,`|${n}`)};if(o.type==="QUOTE_SINGLE")return{own:v,edited:R(s,p-1,`|${n}`)};if(o.type==="QUOTE_DOUBLE")return{own:v,edited:R(s,p-1,`|${n.replaceAll("\\","\\\\")}`)};const I=v.startsWith("(?x)")&&(o.type==="BLOCK_LITERAL"||!v.includes("#")),D=/\n( +)\S/.exec(s.slice(l,p))?.[1];return I&&D?{own:v,edited:$(s,p,`${D}|${n}`)}:{own:v}}}var S=".pre-commit-config.yaml",O=`^\\${m.uf}/`,C=`${m.uf}/**`,G=`*${m.uf}/*`,K=(e,n)=>Object.fromEntries(e.split(/\s+/).map(s=>[s,n])),H=(...e)=>d(e,["files","extend-exclude"],m.uf,"list"),q=[{name:"pre-commit",settings:{[S]:B("exclude",O)},advice:`${O} to the top-level \`exclude\` in ${S}`},{name:"codespell",settings:{...K(".codespellrc setup.cfg",f("codespell","skip",G)),"pyproject.toml":d(["tool","codespell"],["skip"],G,"string")},call:/\bcodespell\b/,advice:`${G} to \`skip\`, under [codespell] in .codespellrc or wherever it is set`},{name:"typos",settings:{...K("typos.toml _typos.toml .typos.toml",H()),"pyproject.toml":H("tool","typos"),"Cargo.toml":e=>H("workspace","metadata","typos")(e)??H("package","metadata","typos")(e)},call:/crate-ci\/typos|typos-cli|(^|run:|&&|: ")\s*typos( |"|$)/m,advice:`"${m.uf}" to \`extend-exclude\`, under [files] in _typos.toml or wherever it is set`},{name:"cspell",settings:{...K("cspell.json .cspell.json cspell.jsonc .cspell.jsonc cspell.config.json",h("ignorePaths",C)),...K(`cspell.yaml cspell.yml .cspell.yaml .cspell.yml cspell.config.yaml cspell.config.yml cspell.config.js
        cspell.config.cjs cspell.config.mjs`,k)},call:/\bcspell\b/,advice:`"${C}" to \`ignorePaths\` in its settings`},{name:"misspell",settings:{},call:/reviewdog\/action-misspell|\bmisspell -/,advice:`an exclusion of ${m.uf} to the step that runs it`},{name:"check-spelling",settings:{".github/actions/spelling/excludes.txt":k},call:/check-spelling\/check-spelling/,advice:`the line ${O} to .github/actions/spelling/excludes.txt`},{name:"editorconfig-checker",settings:K(".editorconfig-checker.json .ecrc",h("Exclude",`\\${m.uf}/`)),call:/\beditorconfig-checker\b/,advice:`"${m.uf}/" to \`Exclude\` in .editorconfig-checker.json`},{name:"MegaLinter",settings:{".mega-linter.yml":k},call:/oxsecurity\/megalinter/,advice:`\\${m.uf}/ to \`FILTER_REGEX_EXCLUDE\` in .mega-linter.yml`},{name:"Super-Linter",settings:{},call:/\/super-linter(\/slim)?@/,advice:`\\${m.uf}/ to \`FILTER_REGEX_EXCLUDE\` in the step that runs it`},{name:"REUSE",settings:K("REUSE.toml .reuse/dep5",k),call:/fsfe\/reuse-(action|tool)|\breuse lint\b/,walks:!0,advice:`an annotation with \`path = "${C}"\` to REUSE.toml`},{name:"detect-secrets",settings:{".secrets.baseline":k},advice:`--exclude-files '${O}' to \`detect-secrets scan --baseline .secrets.baseline\`, and run that`}],Y=".github/workflows",Q=".gitlab-ci.yml .husky/pre-commit lefthook.yml .lintstagedrc .lintstagedrc.json package.json Makefile justfile tox.ini",z=e=>/\.\]?taskfence/.test(e);function X({root:e}){const n=l=>(0,g.CD)(()=>(0,_.yR)((0,a.join)(e,l))),r=[...(0,U.s9)((0,a.join)(e,Y)).map(({name:l})=>`${Y}/${l}`),...Q.split(" ")].flatMap(l=>n(l)??[]),i=new Map,o=[];for(const l of q){const{name:p,call:v,walks:I}=l,D=ee(l,L=>i.get(L)?.text??n(L));if(D.some(({own:L})=>z(L)))continue;const M=D.length===1?D[0]:void 0;if(M?.edited!==void 0&&(0,W.nx)(e,(0,W.Ye)((0,a.join)(e,M.path)))!==void 0){const{path:L,edited:ce}=M;i.set(L,{path:L,text:ce,names:[...i.get(L)?.names??[],p]});continue}const N=r.filter(L=>v?.test(L));(D.length>0||N.length>0||I&&v?.test(n(S)??""))&&!N.some(z)&&o.push({name:p,remedy:`Add ${l.advice}.`})}return{edits:[...i.values()],advice:o}}function ee({settings:e},n){return Object.entries(e).flatMap(([s,r])=>{const i=n(s),o=i===void 0?void 0:r(i);return o?[{...o,path:s}]:[]})}var J=e=>`${e.join(" and ")} may flag or rewrite the evidence in ${m.uf}.`;function ne(e){const{edits:n,advice:s}=X(e);return{changes:n.flatMap(({path:i,text:o,names:l})=>(0,_.dV)((0,a.join)(e.root,i),o,`keep ${l.join(" and ")} off the evidence`).changes),warnings:s.map(({name:i,remedy:o})=>`${J([i])} ${o}`)}}var te=`name: Taskfence accept

# Starts the check again for \`/taskfence approve\` and \`/taskfence accept\`, on a pull request or on an issue.
on:
  issue_comment:
    types: [created, edited, deleted] # editing or deleting the comment withdraws it

permissions:
  actions: write
  pull-requests: read

jobs:
  rerun:
    # A mistyped command starts the check too, so that the report can say what is wrong with it.
    # The report itself holds commands, and must not set off another run.
    if: >-
      (!github.event.issue.pull_request || github.event.issue.state == 'open') &&
      github.event.comment.user.type == 'User' &&
      (startsWith(github.event.comment.body, '/task') ||
      startsWith(github.event.changes.body.from, '/task') ||
      (contains(github.event.comment.body, '/taskfence ') &&
      !startsWith(github.event.comment.body, '<!-- taskfence:report')) ||
      (contains(github.event.changes.body.from, '/taskfence ') &&
      !startsWith(github.event.changes.body.from, '<!-- taskfence:report')))
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency:
      group: taskfence-accept-\${{ github.event.issue.number }}-\${{ github.event.comment.user.id }}
    steps:
      # This only starts the check again. The check reads the comments and decides.
      - name: Re-run the check
        shell: bash
        env:
          TOKEN: \${{ github.token }}
          NUMBER: \${{ github.event.issue.number }}
          ON_ISSUE: \${{ !github.event.issue.pull_request }}
          WRITER: \${{ github.event.comment.user.login }}
          WORKFLOW: taskfence.yml
        run: |
          shopt -s inherit_errexit
          api() {
            curl --fail --silent --show-error --retry 2 --header "Authorization: Bearer $TOKEN" \\
              "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/$1" "\${@:2}"
          }
          # The open pull requests whose description refers to the issue.
          linked() {
            for ((page = 1; ; page++)); do
              listed=$(api "pulls?state=open&per_page=100&page=$page")
              jq '.[] | select(.body // "" | test("(#|GH-|/issues/)0*\\(env.NUMBER)(?![0-9])"; "i"))' <<< "$listed"
              [ "$(jq length <<< "$listed")" = 100 ] || break
            done
          }
          rerun() {
            run=$(api "actions/workflows/$WORKFLOW/runs?$2" | jq '
              first(.workflow_runs[] | select((.event | startswith("pull_request")) and .conclusion != "action_required")).id')
            if [ -z "$run" ]; then
              echo "$WORKFLOW has not run on the newest commit of pull request $1. Approve its run, or push to it."
              exit 1
            fi
            # A run that is under way cannot be started again, and may have read the comments already.
            while status=$(api "actions/runs/$run" | jq -r .status) && [ "$status" != completed ]; do sleep 5; done
            api "actions/runs/$run/rerun" --request POST > /dev/null
            echo "Started the check of pull request $1 again."
          }

          permission=$(api "collaborators/$WRITER/permission" | jq -r .permission)
          if [ "$permission" != admin ] && [ "$permission" != write ]; then
            echo "Only someone with write access can approve or accept."
            exit 0
          fi
          if [ "$ON_ISSUE" = true ]; then pulls=$(linked); else pulls=$(api "pulls/$NUMBER"); fi
          heads=$(jq -r '@uri "\\(.number) head_sha=\\(.head.sha)&branch=\\(.head.ref)"' <<< "$pulls" | sort -u)
          if [ -z "$heads" ]; then
            echo "No open pull request refers to this issue."
            exit 0
          fi
          # Side by side, so that one which fails or has to wait does not hold up the others.
          started=()
          while read -r pull query; do
            rerun "$pull" "$query" &
            started+=($!)
          done <<< "$heads"
          failed=0
          for job in "\${started[@]}"; do wait "$job" || failed=1; done
          exit "$failed"
`,x="OWNER/taskfence@v0",V=`${c.XC} names the placeholder ${x}, and cannot run until it is replaced.`,Z="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",se=e=>`name: Taskfence

on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # edited: the base branch was changed
  merge_group:

permissions:
  contents: read
  issues: read
  pull-requests: write

concurrency:
  group: taskfence-\${{ github.event.pull_request.number || github.ref }}

jobs:
  taskfence:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@d23441a48e516b6c34aea4fa41551a30e30af803 # v6.1.0
        with:
          persist-credentials: false
      - uses: ${e}
`;function oe(e){const n=/^\w[\w.-]*(?:\/[\w.-]+)+@([\w./-]+)$/.exec(e)?.[1];if(n===void 0)throw new g.z7("usage",`"${e}" does not name an Action.`,"Give it as owner/repo@ref.");if(/^[0-9a-f]{7,39}$/i.test(n))throw new g.z7("usage",`"${n}" looks like a short commit id, and GitHub runs no Action by one.`,`Give the full id of 40 characters. For a tag or branch of that name, give what \`git rev-parse ${n}^{commit}\` prints.`)}function ie(e,n){n!==void 0&&oe(n);const s=(0,_.g7)(e,c.XC),r=(0,_.yR)(s),i=(r??se(x)).replaceAll(x,n??x);if(n!==void 0&&!i.includes(n))return{..._.eo,warnings:[`${c.XC} names another Action, and was left as it is.`]};const{changes:o}=(0,_.dV)(s,i,r===void 0?"audit each pull request":`use ${n}`);return{changes:o,warnings:i.includes(x)?[`${V} ${Z}`]:[]}}function re(e){const n=(0,_.g7)(e,c.sg);return(0,_.dV)(n,(0,_.yR)(n)??te,"re-run the check when someone approves or accepts")}})};
