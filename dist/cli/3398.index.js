"use strict";exports.id=3398,exports.ids=[3398],exports.modules={4770:(function(X,L,t){t.d(L,{$6:function(){return $},$t:function(){return F},BC:function(){return a},Fi:function(){return b},JH:function(){return A},OH:function(){return G},Pj:function(){return on},Tr:function(){return w},ZV:function(){return f},aE:function(){return H},aR:function(){return O},bF:function(){return Q},fq:function(){return j},hi:function(){return J},jq:function(){return T},m9:function(){return m},ng:function(){return S},r5:function(){return B},ri:function(){return h},tF:function(){return c},yv:function(){return u}});var g=t(6215),P=t(6109),I=t(9833),p=t(7878),W=t(374),l=t(4597),r=t(8468),i=t(796),M=t(8205),d=t(2416),s=t(6760),R=t.n(s),D=t(3024),U=t.n(D),k=(0,r.Yj)().check((0,r.WN)(),(0,r.m9)(1)),E=(0,r.Ik)({sandbox:(0,r.lq)((0,r.$8)(g.G)),ide:(0,r.lq)(k),allowedDomains:(0,r.lq)((0,r.YO)(k)),denyRead:(0,r.lq)((0,r.YO)(k))});function $(){if((0,i.Ok)())throw new d.z7("inside-sandbox","Tasks are managed on the host, and this is inside a task's sandbox.","Leave the sandbox, or use another terminal.");const{TASKFENCE_HOME:n,TASK_HOME:e}=process.env;return(0,l.Ye)(m(n||e||"~/.taskfence"))}function m(n){return(0,s.resolve)((0,l.up)(n))}var S=()=>(0,s.join)($(),"config.json");function B(){const n=S(),e=(0,I.yR)(n);if(!e?.trim())return{};const v={code:"invalid-config",name:"the config",schema:E,comments:!0,fields:()=>`The fields are ${Object.keys(E.shape).join(", ")}.`};return(0,p.u)(e,{file:n,line:1},v).value}function w(n){const e=S(),o=(0,I.yR)(e),{changes:v}=(0,I.dV)(e,(0,P.K)(o?.trim()?o:`{}
`,["ide"],n),"save the editor");for(const C of v)C.apply()}var Y=50,z=63,a=n=>(0,r.sc)(n).slice(0,6);function c(n){const e=n.normalize("NFKD").toLowerCase().replace(new RegExp("(?<=\\p{Script=Latin})\\p{M}+|(?<=\\p{L})['\u2019](?=\\p{L})|\\p{Variation_Selector}","gu"),"").normalize("NFC").match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);if(!e)return`task-${a(n)}`;const o=[...e.join("-")];return o.length<=Y?o.join(""):`${o.slice(0,Y-7).join("").replace(/-[^-]{0,15}$/,"")}-${a(o.join(""))}`}function O(n){return n.replace(/\/*(\.git)?\/*$/,"").split(/[/:]/).at(-1)?.replace(/[^\p{L}\p{N}\p{M}._-]+/gu,"-").replace(/^[.-]+/,"")||"repository"}function f({repository:n,name:e,clone:o}){return`${(`claude ${n.slice(0,16)} ${e}`.toLowerCase().match(/[a-z0-9]+/g)??[]).join("-").slice(0,z-7).replace(/-$/,"")}-${a(o)}`}function u(n){const e=(0,l.t1)(n),o=e?.isRepository?(0,i.gG)(e.root,["remote","get-url","origin"]):void 0;return!e||o===void 0||/^[^/]+:/.test(o)?o:(0,s.resolve)(e.root,o)}var h=n=>n.replace(/^(https?:\/\/)[^/]*:[^/]*@|^(https?:\/\/)[^/]{30,}@/,"$1$2");function T(n,e,o={}){const v=process.stdin.isTTY?process.env.GIT_TERMINAL_PROMPT??"1":"0",C=(0,i.Ii)(n,e,{...o,env:{GIT_TERMINAL_PROMPT:v,...o.env}});if(C.status===0)return C.stdout.toString();throw new d.z7("origin-unreachable",`Could not read from origin: ${C.stderr.replace(/\s+/g," ")||"git was stopped."}`,"Check that `git fetch origin` works in the repository, then try again.")}function A(n,e,o=[]){const v=T(n,["ls-remote","--symref","--",e,...o]);return{head:/^ref: refs\/heads\/(.+)\tHEAD$/m.exec(v)?.[1],refs:new Map([...v.matchAll(/^([0-9a-f]+)\t(.+)$/gm)].map(([,C="",x=""])=>[x,C]))}}var _=(0,r.Ik)({description:(0,r.Yj)(),origin:(0,r.Yj)(),base:(0,r.Yj)(),sandbox:(0,r.$8)(g.G),createdAt:(0,r.Yj)(),git:(0,r.lq)((0,r.g1)((0,r.Yj)(),(0,r.Yj)())),start:(0,r.lq)((0,r.Yj)())}),y=({folder:n})=>(0,s.join)(n,"task.json"),j=({repository:n,name:e})=>`${n}/${e}`;function F(n,e){return{...(0,i.IV)($(),`${n}/${e}`),repository:n,name:e}}function J(n){const e=`${JSON.stringify(_.parse(n),null,2)}
`;(0,W.fR)(y(n),e,n.folder)}function H(n){const{data:e}=_.safeParse((0,d.qF)((0,d.CD)(()=>(0,D.readFileSync)(y(n),"utf8"))));return e&&{...n,...e}}function G(n){const e=v=>new d.z7("broken-task",`Task ${j(n)} is broken: ${v}`,`Save what you need from ${n.clone}, then run \`taskfence rm --force ${j(n)}\`.`),o=H(n);if(!o)throw e(`${y(n)} cannot be read.`);if(o.start===void 0||!(0,D.existsSync)(n.config))throw e("`taskfence new` has not finished it.");if((0,l.Ye)(n.clone)!==n.clone||!(0,D.existsSync)((0,s.join)(n.clone,".git")))throw e("its clone is gone.");return{...o,start:o.start}}function Q(){const n=(0,s.join)($(),"tasks");return V(n).flatMap(e=>V((0,s.join)(n,e)).map(o=>F(e,o)))}function V(n){return((0,D.existsSync)(n)?(0,D.readdirSync)(n,{withFileTypes:!0}):[]).flatMap(o=>o.isDirectory()?o.name:[]).sort()}function b(n,e=Q()){return e.filter(({name:o})=>o===n.name).length>1?j(n):n.name}function on(n,e){const o=Q(),v=(0,l.Ye)((0,s.resolve)(e)),C=(0,i.oj)(v),x=K=>{if(o.length===0)return"Start one with `taskfence new <description>`.";const an=K.map(cn=>b(cn,o));return`Name one of: ${(0,M.yU)(an,20)}.`};if(n.length===0){if(C)return{...C,repository:(0,s.basename)((0,s.dirname)(C.folder)),name:(0,s.basename)(C.folder)};throw new d.z7("no-such-task",`${v} is not in a task's clone.`,x(o))}const Z=n.join(" "),q=Z.normalize("NFC"),nn=o.filter(K=>K.name===q||j(K)===q),N=nn.length>0||/^\S*\/\S*$|^\.+$/.test(Z)?nn:o.filter(K=>K.name===c(Z));if(N.length===0)throw new d.z7("no-such-task",`There is no task named "${Z}".`,x(o));const tn=N.length>1?u(e):void 0,rn=K=>(0,l.nx)(K.clone,v)!==void 0||tn!==void 0&&H(K)?.origin===tn,[en,...sn]=N.length>1?N.filter(rn):N;if(en&&sn.length===0)return en;throw new d.z7("ambiguous-task",`Several repositories have a task named "${Z}".`,x(N))}}),6109:(function(X,L,t){t.d(L,{K:function(){return P},y:function(){return I}});var g=t(9370);function P(p,W,l){const r=/^[ \t]+(?=")/m.exec(p)?.[0]??"  ",i=!r.startsWith("	"),M=p.includes(`\r
`)?`\r
`:`
`,d={insertSpaces:i,tabSize:i?r.length:4,eol:M};return(0,g.ct)(p,(0,g.JP)(p,W,l,{formattingOptions:d}))}function I(p,W){const l=(0,g.cZ)(p),r=l&&(0,g.Wc)(l,W),i=r?.parent?.type==="property"?r.parent:r,M=i?.parent?.children;if(!i?.parent||!M)return p;const[d,s]=[M[M.indexOf(i)-1],M[M.indexOf(i)+1]],R=(D,U)=>p.slice(0,D)+p.slice(U);return d?R(d.offset+d.length,i.offset+i.length):s?R(i.offset,s.offset):R(i.parent.offset+1,i.parent.offset+i.parent.length-1)}}),9833:(function(X,L,t){t.d(L,{GV:function(){return d},PS:function(){return k},dV:function(){return U},eo:function(){return s},g7:function(){return D},yR:function(){return R}});var g=t(374),P=t(4597),I=t(796),p=t(8205),W=t(2416),l=t(3024),r=t.n(l),i=t(6760),M=t.n(i);function d(E){return{changes:[...new Map(E.flatMap(({changes:m})=>m).map(m=>[`${m.file}\0${m.does}`,m])).values()],warnings:E.flatMap(({warnings:m})=>m)}}var s={changes:[],warnings:[]};function R(E){if(!(0,l.existsSync)(E))return;const $=(0,l.readFileSync)(E);return(0,p.g7)($,E),$.toString().replace(/^\ufeff/,"")}function D({root:E},$){const m=(0,i.join)(E,$);if((0,P.nx)(E,(0,P.Ye)(m))!==void 0)return m;throw new W.z7("outside-project",`${$} leads outside the project, through a link.`,"Replace the link with a plain file or folder, and try again.")}function U(E,$,m){return R(E)===$?s:{changes:[{file:E,does:m,apply:()=>{const B=(0,P.Ye)(E),w=(0,l.statSync)(B,{throwIfNoEntry:!1})?.mode;(0,l.mkdirSync)((0,i.dirname)(B),{recursive:!0}),(0,g.fR)(B,$,(0,i.dirname)(B)),w!==void 0&&(0,l.chmodSync)(B,w)}}],warnings:[]}}function k(E,$,m){const S=U(E,$,m);return S.changes.length===0||!/^(\{\s*\})?$/.test($.trim())||!(0,I._N)(E)?.isFile()?S:{changes:[{file:E,does:m,apply:()=>(0,l.rmSync)(E)}],warnings:[]}}}),374:(function(X,L,t){t.d(L,{ET:function(){return l},fR:function(){return i},v8:function(){return r}});var g=t(4597),P=t(3024),I=t.n(P),p=t(6760),W=t.n(p);function l(M,d){try{return d(M)}finally{(0,P.closeSync)(M)}}function r(M,d){return l((0,P.openSync)(M,"wx",384),s=>{const R=d(D=>(0,P.writeFileSync)(s,D));return(0,P.fsyncSync)(s),R})}function i(M,d,s){const R=(0,p.join)(s,`draft-${(0,g.Os)()}`);try{(0,P.writeFileSync)(R,d),(0,P.renameSync)(R,M)}finally{(0,P.rmSync)(R,{force:!0})}}}),3398:(function(X,L,t){t.r(L),t.d(L,{completionCommand:function(){return w}});var g=t(4770),P=t(6109),I=t(9833),p=t(7878),W=t(374),l=t(4597),r=t(8468),i=t(796),M=t(3437),d=t(5191),s=t(8205),R=t(2416),D=a=>`command taskfence completion ${a} --names 2>/dev/null`;function U(a){return a.flatMap(({path:c,options:O})=>O.flatMap(({flags:f,values:u})=>u?{at:f.map(h=>`${c} ${h}`),values:u}:[]))}function k(a,c){const O=h=>h.map(s.r7).join("|"),f=U(a),u=[...f.map(({at:h,values:T})=>`${h.map(A=>`${(0,s.r7)(`${A}:`)}*`).join("|")}) ${c.values(T)}`),...a.flatMap(({path:h,commands:T,options:A,operands:_})=>[`${(0,s.r7)(`${h}:-`)}*) ${c.described(A.flatMap(({flags:y,description:j})=>y.map(F=>[F,j])))}`,`${(0,s.r7)(`${h}:`)}*) ${T.length>0?c.described(T.map(({name:y,description:j})=>[y,j])):c.values(_)}`])];return`  local at=taskfence flag= word
  for word in "\${typed[@]}"; do
    if [ -n "$flag" ]; then
      [ "$word" = "=" ] || flag=
      continue
    fi
    case "$at $word" in
      ${O(a.slice(1).map(({path:h})=>h))}) at="$at $word" ;;
      ${O(f.flatMap(({at:h})=>h))}) flag=" $word" ;;
    esac
  done
  case "$at$flag:$current" in
${u.map(h=>`    ${h} ;;`).join(`
`)}
  esac`}function E(a){const c=f=>`offered=${(0,s.r7)(f.join(" "))}`;return`# Add to ~/.bashrc: eval "$(taskfence completion bash)"
_taskfence() {
  local current=\${COMP_WORDS[COMP_CWORD]} offered= files= typed=("\${COMP_WORDS[@]:1:COMP_CWORD-1}")
  [ "$current" != "=" ] || current=
${k(a,{described:f=>c(f.map(([u])=>u)),values(f){return f==="files"?"files=yes":f==="tasks"?`offered=$(${D("bash")})`:c(f)}})}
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
`}function $(a){return`#compdef taskfence
# Add to ~/.zshrc, after compinit: eval "$(taskfence completion zsh)"
_taskfence() {
  local current=$words[CURRENT]
  local -a offered typed
  typed=("\${(@)words[2,CURRENT-1]}")
  if compset -P 1 '--*='; then
    typed+=("\${current%%=*}")
    current=\${current#*=}
  fi
${k(a,{described:O=>`offered=(${O.map(f=>(0,s.r7)(f.join(":"))).join(" ")})`,values(O){return O==="files"?"_files; return":`offered=(${O==="tasks"?`$(${D("zsh")})`:O.map(s.r7).join(" ")})`}})}
  _describe taskfence offered
}
if [ "$funcstack[1]" = _taskfence ]; then _taskfence "$@"; else compdef _taskfence taskfence; fi
`}function m(a){const c=u=>`'${u.replace(/['\\]/g,"\\$&")}'`,O=u=>u==="files"?"-F":`-a ${c(u==="tasks"?`(${D("fish")})`:u.join(" "))}`,f=a.flatMap(({path:u,commands:h,options:T,operands:A})=>[...h.map(({name:_,description:y})=>`-a ${_} -d ${c(y)}`),...T.map(({flags:_,description:y,values:j})=>{const F=_.map(H=>H.replace(/^--?/,G=>G==="-"?"-s ":"-l ")),J=j===void 0?[]:[j==="files"?"-r":"-x",O(j)];return[...F,...J,"-d",c(y)].join(" ")}),...A.length>0?[O(A)]:[]].map(_=>`complete -c taskfence -n '__taskfence_at ${u}' ${_}`));return`# Add to ~/.config/fish/config.fish: taskfence completion fish | source
function __taskfence_at
    set -l at taskfence
    set -l flag
    for word in (commandline -opc)[2..]
        if test -n "$flag"
            set flag
        else if contains -- "$at $word" ${a.map(({path:u})=>c(u)).join(" ")}
            set at "$at $word"
        else if contains -- "$at $word" ${U(a).flatMap(({at:u})=>u.map(c)).join(" ")}
            set flag $word
        end
    end
    test "$at" = "$argv"
end
complete -c taskfence -e
complete -c taskfence -f
${f.join(`
`)}
`}var S={bash:E,zsh:$,fish:m},B={name:"tasks",path:"files",plan:"files",host:[...s.Wq,"all","git"]};function w(a,c,{names:O}){O?(0,M.yy)((0,g.bF)().map((f,u,h)=>(0,g.Fi)(f,h))):process.stdout.write(S[c](Y(a,a.name())))}function Y(a,c,O=[]){const f=a.createHelp();f.showGlobalOptions=!0;const u=f.visibleCommands(a),[h]=a.registeredArguments,T={path:c,commands:u.map(_=>({name:_.name(),description:_.description()})),options:[...f.visibleOptions(a),...f.visibleGlobalOptions(a)].map(_=>({flags:[_.long??[],_.short??[]].flat(),description:_.description,values:_.required?z(_,/<([\w-]+)/.exec(_.flags)?.[1]):void 0})),operands:a.name()==="help"?O:z(h,h?.name())},A=T.commands.map(({name:_})=>_);return[T,...u.flatMap(_=>Y(_,`${c} ${_.name()}`,A))]}function z(a,c=""){return a?.argChoices??B[c]??[]}})};
