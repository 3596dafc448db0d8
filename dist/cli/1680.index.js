"use strict";exports.id=1680,exports.ids=[1680],exports.modules={1359:(function(G,y,t){t.d(y,{GV:function(){return d},PS:function(){return k},dV:function(){return B},eo:function(){return s},g7:function(){return D},yR:function(){return R}});var g=t(6940),P=t(5178),W=t(796),p=t(9502),I=t(2416),l=t(3024),r=t.n(l),i=t(6760),M=t.n(i);function d(E){return{changes:[...new Map(E.flatMap(({changes:m})=>m).map(m=>[`${m.file}\0${m.does}`,m])).values()],warnings:E.flatMap(({warnings:m})=>m)}}var s={changes:[],warnings:[]};function R(E){if(!(0,l.existsSync)(E))return;const $=(0,l.readFileSync)(E);return(0,p.g7)($,E),$.toString().replace(/^\ufeff/,"")}function D({root:E},$){const m=(0,i.join)(E,$);if((0,P.nx)(E,(0,P.Ye)(m))!==void 0)return m;throw new I.z7("outside-project",`${$} leads outside the project, through a link.`,"Replace the link with a plain file or folder, and try again.")}function B(E,$,m){return R(E)===$?s:{changes:[{file:E,does:m,apply:()=>{const S=(0,P.Ye)(E),N=(0,l.statSync)(S,{throwIfNoEntry:!1})?.mode;(0,l.mkdirSync)((0,i.dirname)(S),{recursive:!0}),(0,g.fR)(S,$,(0,i.dirname)(S)),N!==void 0&&(0,l.chmodSync)(S,N)}}],warnings:[]}}function k(E,$,m){const K=B(E,$,m);return K.changes.length===0||!/^(\{\s*\})?$/.test($.trim())||!(0,W._N)(E)?.isFile()?K:{changes:[{file:E,does:m,apply:()=>(0,l.rmSync)(E)}],warnings:[]}}}),6109:(function(G,y,t){t.d(y,{K:function(){return P},y:function(){return W}});var g=t(9370);function P(p,I,l){const r=/^[ \t]+(?=")/m.exec(p)?.[0]??"  ",i=!r.startsWith("	"),M=p.includes(`\r
`)?`\r
`:`
`,d={insertSpaces:i,tabSize:i?r.length:4,eol:M};return(0,g.ct)(p,(0,g.JP)(p,I,l,{formattingOptions:d}))}function W(p,I){const l=(0,g.cZ)(p),r=l&&(0,g.Wc)(l,I),i=r?.parent?.type==="property"?r.parent:r,M=i?.parent?.children;if(!i?.parent||!M)return p;const[d,s]=[M[M.indexOf(i)-1],M[M.indexOf(i)+1]],R=(D,B)=>p.slice(0,D)+p.slice(B);return d?R(d.offset+d.length,i.offset+i.length):s?R(i.offset,s.offset):R(i.parent.offset+1,i.parent.offset+i.parent.length-1)}}),6900:(function(G,y,t){t.d(y,{$6:function(){return $},$t:function(){return F},BC:function(){return a},Fi:function(){return b},JH:function(){return A},OH:function(){return V},Pj:function(){return on},Tr:function(){return N},ZV:function(){return f},aE:function(){return H},aR:function(){return O},bF:function(){return Z},fq:function(){return j},hi:function(){return J},jq:function(){return L},m9:function(){return m},ng:function(){return K},r5:function(){return S},ri:function(){return h},tF:function(){return c},yv:function(){return u}});var g=t(6215),P=t(6109),W=t(1359),p=t(7878),I=t(6940),l=t(5178),r=t(5069),i=t(796),M=t(9502),d=t(2416),s=t(6760),R=t.n(s),D=t(3024),B=t.n(D),k=(0,r.Yj)().check((0,r.WN)(),(0,r.m9)(1)),E=(0,r.Ik)({sandbox:(0,r.lq)((0,r.$8)(g.G)),ide:(0,r.lq)(k),allowedDomains:(0,r.lq)((0,r.YO)(k)),denyRead:(0,r.lq)((0,r.YO)(k))});function $(){if((0,i.Ok)())throw new d.z7("inside-sandbox","Tasks are managed on the host, and this is inside a task's sandbox.","Leave the sandbox, or use another terminal.");const{TASKFENCE_HOME:n,TASK_HOME:e}=process.env;return(0,l.Ye)(m(n||e||"~/.taskfence"))}function m(n){return(0,s.resolve)((0,l.up)(n))}var K=()=>(0,s.join)($(),"config.json");function S(){const n=K(),e=(0,W.yR)(n);if(!e?.trim())return{};const v={code:"invalid-config",name:"the config",schema:E,comments:!0,fields:()=>`The fields are ${Object.keys(E.shape).join(", ")}.`};return(0,p.u)(e,{file:n,line:1},v).value}function N(n){const e=K(),o=(0,W.yR)(e),{changes:v}=(0,W.dV)(e,(0,P.K)(o?.trim()?o:`{}
`,["ide"],n),"save the editor");for(const C of v)C.apply()}var Y=50,X=63,a=n=>(0,r.sc)(n).slice(0,6);function c(n){const e=n.normalize("NFKD").toLowerCase().replace(new RegExp("(?<=\\p{Script=Latin})\\p{M}+|(?<=\\p{L})['\u2019](?=\\p{L})|\\p{Variation_Selector}","gu"),"").normalize("NFC").match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);if(!e)return`task-${a(n)}`;const o=[...e.join("-")];return o.length<=Y?o.join(""):`${o.slice(0,Y-7).join("").replace(/-[^-]{0,15}$/,"")}-${a(o.join(""))}`}function O(n){return n.replace(/\/*(\.git)?\/*$/,"").split(/[/:]/).at(-1)?.replace(/[^\p{L}\p{N}\p{M}._-]+/gu,"-").replace(/^[.-]+/,"")||"repository"}function f({repository:n,name:e,clone:o}){return`${(`claude ${n.slice(0,16)} ${e}`.toLowerCase().match(/[a-z0-9]+/g)??[]).join("-").slice(0,X-7).replace(/-$/,"")}-${a(o)}`}function u(n){const e=(0,l.t1)(n),o=e?.isRepository?(0,i.gG)(e.root,["remote","get-url","origin"]):void 0;return!e||o===void 0||/^[^/]+:/.test(o)?o:(0,s.resolve)(e.root,o)}var h=n=>n.replace(/^(https?:\/\/)[^/]*:[^/]*@|^(https?:\/\/)[^/]{30,}@/,"$1$2");function L(n,e,o={}){const v=process.stdin.isTTY?process.env.GIT_TERMINAL_PROMPT??"1":"0",C=(0,i.Ii)(n,e,{...o,env:{GIT_TERMINAL_PROMPT:v,...o.env}});if(C.status===0)return C.stdout.toString();throw new d.z7("origin-unreachable",`Could not read from origin: ${C.stderr.replace(/\s+/g," ")||"git was stopped."}`,"Check that `git fetch origin` works in the repository, then try again.")}function A(n,e,o=[]){const v=L(n,["ls-remote","--symref","--",e,...o]);return{head:/^ref: refs\/heads\/(.+)\tHEAD$/m.exec(v)?.[1],refs:new Map([...v.matchAll(/^([0-9a-f]+)\t(.+)$/gm)].map(([,C="",x=""])=>[x,C]))}}var _=(0,r.Ik)({description:(0,r.Yj)(),origin:(0,r.Yj)(),base:(0,r.Yj)(),sandbox:(0,r.$8)(g.G),createdAt:(0,r.Yj)(),git:(0,r.lq)((0,r.g1)((0,r.Yj)(),(0,r.Yj)())),start:(0,r.lq)((0,r.Yj)())}),T=({folder:n})=>(0,s.join)(n,"task.json"),j=({repository:n,name:e})=>`${n}/${e}`;function F(n,e){return{...(0,i.IV)($(),`${n}/${e}`),repository:n,name:e}}function J(n){const e=`${JSON.stringify(_.parse(n),null,2)}
`;(0,I.fR)(T(n),e,n.folder)}function H(n){const{data:e}=_.safeParse((0,d.qF)((0,d.CD)(()=>(0,D.readFileSync)(T(n),"utf8"))));return e&&{...n,...e}}function V(n){const e=v=>new d.z7("broken-task",`Task ${j(n)} is broken: ${v}`,`Save what you need from ${n.clone}, then run \`taskfence rm --force ${j(n)}\`.`),o=H(n);if(!o)throw e(`${T(n)} cannot be read.`);if(o.start===void 0||!(0,D.existsSync)(n.config))throw e("`taskfence new` has not finished it.");if((0,l.Ye)(n.clone)!==n.clone||!(0,D.existsSync)((0,s.join)(n.clone,".git")))throw e("its clone is gone.");return{...o,start:o.start}}function Z(){const n=(0,s.join)($(),"tasks");return Q(n).flatMap(e=>Q((0,s.join)(n,e)).map(o=>F(e,o)))}function Q(n){return((0,D.existsSync)(n)?(0,D.readdirSync)(n,{withFileTypes:!0}):[]).flatMap(o=>o.isDirectory()?o.name:[]).sort()}function b(n,e=Z()){return e.filter(({name:o})=>o===n.name).length>1?j(n):n.name}function on(n,e){const o=Z(),v=(0,l.Ye)((0,s.resolve)(e)),C=(0,i.oj)(v),x=U=>{if(o.length===0)return"Start one with `taskfence new <description>`.";const an=U.map(cn=>b(cn,o));return`Name one of: ${(0,M.yU)(an,20)}.`};if(n.length===0){if(C)return{...C,repository:(0,s.basename)((0,s.dirname)(C.folder)),name:(0,s.basename)(C.folder)};throw new d.z7("no-such-task",`${v} is not in a task's clone.`,x(o))}const z=n.join(" "),q=z.normalize("NFC"),nn=o.filter(U=>U.name===q||j(U)===q),w=nn.length>0||/^\S*\/\S*$|^\.+$/.test(z)?nn:o.filter(U=>U.name===c(z));if(w.length===0)throw new d.z7("no-such-task",`There is no task named "${z}".`,x(o));const tn=w.length>1?u(e):void 0,rn=U=>(0,l.nx)(U.clone,v)!==void 0||tn!==void 0&&H(U)?.origin===tn,[en,...sn]=w.length>1?w.filter(rn):w;if(en&&sn.length===0)return en;throw new d.z7("ambiguous-task",`Several repositories have a task named "${z}".`,x(w))}}),6940:(function(G,y,t){t.d(y,{ET:function(){return l},fR:function(){return i},v8:function(){return r}});var g=t(5178),P=t(3024),W=t.n(P),p=t(6760),I=t.n(p);function l(M,d){try{return d(M)}finally{(0,P.closeSync)(M)}}function r(M,d){return l((0,P.openSync)(M,"wx",384),s=>{const R=d(D=>(0,P.writeFileSync)(s,D));return(0,P.fsyncSync)(s),R})}function i(M,d,s){const R=(0,p.join)(s,`draft-${(0,g.Os)()}`);try{(0,P.writeFileSync)(R,d),(0,P.renameSync)(R,M)}finally{(0,P.rmSync)(R,{force:!0})}}}),1680:(function(G,y,t){t.r(y),t.d(y,{completionCommand:function(){return N}});var g=t(6900),P=t(6109),W=t(1359),p=t(7878),I=t(6940),l=t(5178),r=t(5069),i=t(796),M=t(6780),d=t(3934),s=t(9502),R=t(2416),D=a=>`command taskfence completion ${a} --names 2>/dev/null`;function B(a){return a.flatMap(({path:c,options:O})=>O.flatMap(({flags:f,values:u})=>u?{at:f.map(h=>`${c} ${h}`),values:u}:[]))}function k(a,c){const O=h=>h.map(s.r7).join("|"),f=B(a),u=[...f.map(({at:h,values:L})=>`${h.map(A=>`${(0,s.r7)(`${A}:`)}*`).join("|")}) ${c.values(L)}`),...a.flatMap(({path:h,commands:L,options:A,operands:_})=>[`${(0,s.r7)(`${h}:-`)}*) ${c.described(A.flatMap(({flags:T,description:j})=>T.map(F=>[F,j])))}`,`${(0,s.r7)(`${h}:`)}*) ${L.length>0?c.described(L.map(({name:T,description:j})=>[T,j])):c.values(_)}`])];return`  local at=taskfence flag= word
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
`}function m(a){const c=u=>`'${u.replace(/['\\]/g,"\\$&")}'`,O=u=>u==="files"?"-F":`-a ${c(u==="tasks"?`(${D("fish")})`:u.join(" "))}`,f=a.flatMap(({path:u,commands:h,options:L,operands:A})=>[...h.map(({name:_,description:T})=>`-a ${_} -d ${c(T)}`),...L.map(({flags:_,description:T,values:j})=>{const F=_.map(H=>H.replace(/^--?/,V=>V==="-"?"-s ":"-l ")),J=j===void 0?[]:[j==="files"?"-r":"-x",O(j)];return[...F,...J,"-d",c(T)].join(" ")}),...A.length>0?[O(A)]:[]].map(_=>`complete -c taskfence -n '__taskfence_at ${u}' ${_}`));return`# Add to ~/.config/fish/config.fish: taskfence completion fish | source
function __taskfence_at
    set -l at taskfence
    set -l flag
    for word in (commandline -opc)[2..]
        if test -n "$flag"
            set flag
        else if contains -- "$at $word" ${a.map(({path:u})=>c(u)).join(" ")}
            set at "$at $word"
        else if contains -- "$at $word" ${B(a).flatMap(({at:u})=>u.map(c)).join(" ")}
            set flag $word
        end
    end
    test "$at" = "$argv"
end
complete -c taskfence -e
complete -c taskfence -f
${f.join(`
`)}
`}var K={bash:E,zsh:$,fish:m},S={name:"tasks",path:"files",plan:"files",host:[...s.Wq,"all","git"]};function N(a,c,{names:O}){O?(0,M.yy)((0,g.bF)().map((f,u,h)=>(0,g.Fi)(f,h))):process.stdout.write(K[c](Y(a,a.name())))}function Y(a,c,O=[]){const f=a.createHelp();f.showGlobalOptions=!0;const u=f.visibleCommands(a),[h]=a.registeredArguments,L={path:c,commands:u.map(_=>({name:_.name(),description:_.description()})),options:[...f.visibleOptions(a),...f.visibleGlobalOptions(a)].map(_=>({flags:[_.long??[],_.short??[]].flat(),description:_.description,values:_.required?X(_,/<([\w-]+)/.exec(_.flags)?.[1]):void 0})),operands:a.name()==="help"?O:X(h,h?.name())},A=L.commands.map(({name:_})=>_);return[L,...u.flatMap(_=>Y(_,`${c} ${_.name()}`,A))]}function X(a,c=""){return a?.argChoices??S[c]??[]}})};
