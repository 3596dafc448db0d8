"use strict";exports.id=504,exports.ids=[504],exports.modules={6648:(function(x,K,t){t.d(K,{K:function(){return $},y:function(){return T}});var v=t(9370);function $(_,D,r){const P=/^[ \t]+(?=")/m.exec(_)?.[0]??"  ",i=!P.startsWith("	"),a=_.includes(`\r
`)?`\r
`:`
`,E={insertSpaces:i,tabSize:i?P.length:4,eol:a};return(0,v.ct)(_,(0,v.JP)(_,D,r,{formattingOptions:E}))}function T(_,D){const r=(0,v.cZ)(_),P=r&&(0,v.Wc)(r,D),i=P?.parent?.type==="property"?P.parent:P,a=i?.parent?.children;if(!i?.parent||!a)return _;const[E,m]=[a[a.indexOf(i)-1],a[a.indexOf(i)+1]],R=(W,f)=>_.slice(0,W)+_.slice(f);return E?R(E.offset+E.length,i.offset+i.length):m?R(i.offset,m.offset):R(i.parent.offset+1,i.parent.offset+i.parent.length-1)}}),8252:(function(x,K,t){t.d(K,{f:function(){return P},v:function(){return r}});var v=t(9546),$=t(3024),T=t.n($),_=t(6760),D=t.n(_);function r(i,a){const E=(0,$.openSync)(i,"wx",384);try{const m=a(R=>(0,$.writeFileSync)(E,R));return(0,$.fsyncSync)(E),m}finally{(0,$.closeSync)(E)}}function P(i,a,E){const m=(0,_.join)(E,`draft-${(0,v.Os)()}`);try{(0,$.writeFileSync)(m,a),(0,$.renameSync)(m,i)}finally{(0,$.rmSync)(m,{force:!0})}}}),9940:(function(x,K,t){t.d(K,{$6:function(){return O},$t:function(){return U},BC:function(){return s},Fi:function(){return X},JH:function(){return L},OH:function(){return G},Pj:function(){return en},Tr:function(){return B},ZV:function(){return u},aE:function(){return F},aR:function(){return M},bF:function(){return V},fq:function(){return j},hi:function(){return H},jq:function(){return y},m9:function(){return p},ng:function(){return k},r5:function(){return I},ri:function(){return h},tF:function(){return c},yv:function(){return l}});var v=t(6215),$=t(6648),T=t(8040),_=t(8252),D=t(9546),r=t(804),P=t(5072),i=t(2668),a=t(6760),E=t.n(a),m=t(3024),R=t.n(m),W=(0,r.YjP)().check((0,r.WN0)(),(0,r.m9B)(1)),f=(0,r.Ikc)({sandbox:(0,r.lqM)((0,r.$8N)(v.G)),ide:(0,r.lqM)(W),allowedDomains:(0,r.lqM)((0,r.YOg)(W)),denyRead:(0,r.lqM)((0,r.YOg)(W))});function O(){if((0,P.Ok)())throw new i.z7("inside-sandbox","Tasks are managed on the host, and this is inside a task's sandbox.","Leave the sandbox, or use another terminal.");const{TASKFENCE_HOME:n,TASK_HOME:e}=process.env;return(0,D.Ye)(p(n||e||"~/.taskfence"))}function p(n){return(0,a.resolve)((0,D.up)(n))}var k=()=>(0,a.join)(O(),"config.json");function I(){const n=k(),e=(0,T.yR)(n);if(!e?.trim())return{};const g={code:"invalid-config",name:"the config",schema:f,comments:!0,fields:()=>`The fields are ${Object.keys(f.shape).join(", ")}.`};return(0,r.u0P)(e,{file:n,line:1},g).value}function B(n){const e=k(),o=(0,T.yR)(e),{changes:g}=(0,T.dV)(e,(0,$.K)(o?.trim()?o:`{}
`,["ide"],n),"save the editor");for(const C of g)C.apply()}var N=50,z=63,s=n=>(0,P.sc)(n).slice(0,6);function c(n){const e=n.normalize("NFKD").toLowerCase().replace(new RegExp("(?<=\\p{Script=Latin})\\p{M}+|(?<=\\p{L})['\u2019](?=\\p{L})|\\p{Variation_Selector}","gu"),"").normalize("NFC").match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);if(!e)return`task-${s(n)}`;const o=[...e.join("-")];return o.length<=N?o.join(""):`${o.slice(0,N-7).join("").replace(/-[^-]{0,15}$/,"")}-${s(o.join(""))}`}function M(n){return n.replace(/\/*(\.git)?\/*$/,"").split(/[/:]/).at(-1)?.replace(/[^\p{L}\p{N}\p{M}._-]+/gu,"-").replace(/^[.-]+/,"")||"repository"}function u({repository:n,name:e,clone:o}){return`${(`claude ${n.slice(0,16)} ${e}`.toLowerCase().match(/[a-z0-9]+/g)??[]).join("-").slice(0,z-7).replace(/-$/,"")}-${s(o)}`}function l(n){const e=(0,D.t1)(n),o=e?.isRepository?(0,P.gG)(e.root,["remote","get-url","origin"]):void 0;return!e||o===void 0||/^[^/]+:/.test(o)?o:(0,a.resolve)(e.root,o)}var h=n=>n.replace(/^(https?:\/\/)[^/]*:[^/]*@|^(https?:\/\/)[^/]{30,}@/,"$1$2");function y(n,e,o={}){const g=process.stdin.isTTY?process.env.GIT_TERMINAL_PROMPT??"1":"0",C=(0,P.Ii)(n,e,{...o,env:{GIT_TERMINAL_PROMPT:g,...o.env}});if(C.status===0)return C.stdout.toString();throw new i.z7("origin-unreachable",`Could not read from origin: ${C.stderr.replace(/\s+/g," ")||"git was stopped."}`,"Check that `git fetch origin` works in the repository, then try again.")}function L(n,e,o=[]){const g=y(n,["ls-remote","--symref","--",e,...o]);return{head:/^ref: refs\/heads\/(.+)\tHEAD$/m.exec(g)?.[1],refs:new Map([...g.matchAll(/^([0-9a-f]+)\t(.+)$/gm)].map(([,C="",J=""])=>[J,C]))}}var d=(0,r.Ikc)({description:(0,r.YjP)(),origin:(0,r.YjP)(),base:(0,r.YjP)(),sandbox:(0,r.$8N)(v.G),createdAt:(0,r.YjP)(),git:(0,r.lqM)((0,r.g1P)((0,r.YjP)(),(0,r.YjP)())),start:(0,r.lqM)((0,r.YjP)())}),A=({folder:n})=>(0,a.join)(n,"task.json"),j=({repository:n,name:e})=>`${n}/${e}`;function U(n,e){return{...(0,P.IV)(O(),`${n}/${e}`),repository:n,name:e}}function H(n){const e=`${JSON.stringify(d.parse(n),null,2)}
`;(0,_.f)(A(n),e,n.folder)}function F(n){try{return{...n,...d.parse(JSON.parse((0,m.readFileSync)(A(n),"utf8")))}}catch{return}}function G(n){const e=g=>new i.z7("broken-task",`Task ${j(n)} is broken: ${g}`,`Save what you need from ${n.clone}, then run \`taskfence rm --force ${j(n)}\`.`),o=F(n);if(!o)throw e(`${A(n)} cannot be read.`);if(o.start===void 0||!(0,m.existsSync)(n.config))throw e("`taskfence new` has not finished it.");if((0,D.Ye)(n.clone)!==n.clone||!(0,m.existsSync)((0,a.join)(n.clone,".git")))throw e("its clone is gone.");return{...o,start:o.start}}function V(){const n=(0,a.join)(O(),"tasks");return Q(n).flatMap(e=>Q((0,a.join)(n,e)).map(o=>U(e,o)))}function Q(n){return((0,m.existsSync)(n)?(0,m.readdirSync)(n,{withFileTypes:!0}):[]).flatMap(o=>o.isDirectory()?o.name:[]).sort()}function X(n,e=V()){return e.filter(({name:o})=>o===n.name).length>1?j(n):n.name}function en(n,e){const o=V(),g=(0,D.Ye)((0,a.resolve)(e)),C=(0,P.oj)(g),J=o.length===0?"Start one with `taskfence new <description>`.":void 0,b=S=>J??`Name one of: ${(0,i.yU)(S.map(sn=>X(sn,o)),20)}.`;if(n.length===0){if(C)return{...C,repository:(0,a.basename)((0,a.dirname)(C.folder)),name:(0,a.basename)(C.folder)};throw new i.z7("no-such-task",`${g} is not in a task's clone.`,b(o))}const Y=n.join(" "),Z=Y.normalize("NFC"),q=o.filter(S=>S.name===Z||j(S)===Z),w=q.length>0||/^\S*\/\S*$|^\.+$/.test(Y)?q:o.filter(S=>S.name===c(Y));if(w.length===0)throw new i.z7("no-such-task",`There is no task named "${Y}".`,b(o));const nn=w.length>1?l(e):void 0,on=S=>(0,D.nx)(S.clone,g)!==void 0||nn!==void 0&&F(S)?.origin===nn,[tn,...rn]=w.length>1?w.filter(on):w;if(tn&&rn.length===0)return tn;throw new i.z7("ambiguous-task",`Several repositories have a task named "${Y}".`,b(w))}}),8040:(function(x,K,t){t.d(K,{GV:function(){return i},PS:function(){return W},dV:function(){return R},eo:function(){return a},g7:function(){return m},yR:function(){return E}});var v=t(8252),$=t(9546),T=t(2668),_=t(3024),D=t.n(_),r=t(6760),P=t.n(r);function i(f){return{changes:[...new Map(f.flatMap(({changes:p})=>p).map(p=>[`${p.file}\0${p.does}`,p])).values()],warnings:f.flatMap(({warnings:p})=>p)}}var a={changes:[],warnings:[]};function E(f){if(!(0,_.existsSync)(f))return;const O=(0,_.readFileSync)(f);return(0,T.g7)(O,f),O.toString().replace(/^\ufeff/,"")}function m({root:f},O){const p=(0,r.join)(f,O);if((0,$.nx)(f,(0,$.Ye)(p))!==void 0)return p;throw new T.z7("outside-project",`${O} leads outside the project, through a link.`,"Replace the link with a plain file or folder, and try again.")}function R(f,O,p){return E(f)===O?a:{changes:[{file:f,does:p,apply:()=>{const I=(0,$.Ye)(f),B=(0,_.statSync)(I,{throwIfNoEntry:!1})?.mode;(0,_.mkdirSync)((0,r.dirname)(I),{recursive:!0}),(0,v.f)(I,O,(0,r.dirname)(I)),B!==void 0&&(0,_.chmodSync)(I,B)}}],warnings:[]}}function W(f,O,p){const k=R(f,O,p);return k.changes.length===0||!/^(\{\s*\})?$/.test(O.trim())||!(0,$._N)(f)?.isFile()?k:{changes:[{file:f,does:p,apply:()=>(0,_.rmSync)(f)}],warnings:[]}}}),8504:(function(x,K,t){t.r(K),t.d(K,{completionCommand:function(){return B}});var v=t(9413),$=t(9940),T=t(6648),_=t(8040),D=t(8252),r=t(9546),P=t(804),i=t(5072),a=t(9575),E=t(2668),m=s=>`command taskfence completion ${s} --names 2>/dev/null`;function R(s){return s.flatMap(({path:c,options:M})=>M.flatMap(({flags:u,values:l})=>l?{at:u.map(h=>`${c} ${h}`),values:l}:[]))}function W(s,c){const M=h=>h.map(E.r7).join("|"),u=R(s),l=[...u.map(({at:h,values:y})=>`${h.map(L=>`${(0,E.r7)(`${L}:`)}*`).join("|")}) ${c.values(y)}`),...s.flatMap(({path:h,commands:y,options:L,operands:d})=>[`${(0,E.r7)(`${h}:-`)}*) ${c.described(L.flatMap(({flags:A,description:j})=>A.map(U=>[U,j])))}`,`${(0,E.r7)(`${h}:`)}*) ${y.length>0?c.described(y.map(({name:A,description:j})=>[A,j])):c.values(d)}`])];return`  local at=taskfence flag= word
  for word in "\${typed[@]}"; do
    if [ -n "$flag" ]; then
      [ "$word" = "=" ] || flag=
      continue
    fi
    case "$at $word" in
      ${M(s.slice(1).map(({path:h})=>h))}) at="$at $word" ;;
      ${M(u.flatMap(({at:h})=>h))}) flag=" $word" ;;
    esac
  done
  case "$at$flag:$current" in
${l.map(h=>`    ${h} ;;`).join(`
`)}
  esac`}function f(s){const c=u=>`offered=${(0,E.r7)(u.join(" "))}`;return`# Add to ~/.bashrc: eval "$(taskfence completion bash)"
_taskfence() {
  local current=\${COMP_WORDS[COMP_CWORD]} offered= files= typed=("\${COMP_WORDS[@]:1:COMP_CWORD-1}")
  [ "$current" != "=" ] || current=
${W(s,{described:u=>c(u.map(([l])=>l)),values(u){return u==="files"?"files=yes":u==="tasks"?`offered=$(${m("bash")})`:c(u)}})}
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
`}function O(s){return`#compdef taskfence
# Add to ~/.zshrc, after compinit: eval "$(taskfence completion zsh)"
_taskfence() {
  local current=$words[CURRENT]
  local -a offered typed
  typed=("\${(@)words[2,CURRENT-1]}")
  if compset -P 1 '--*='; then
    typed+=("\${current%%=*}")
    current=\${current#*=}
  fi
${W(s,{described:M=>`offered=(${M.map(u=>(0,E.r7)(u.join(":"))).join(" ")})`,values(M){return M==="files"?"_files; return":`offered=(${M==="tasks"?`$(${m("zsh")})`:M.map(E.r7).join(" ")})`}})}
  _describe taskfence offered
}
if [ "$funcstack[1]" = _taskfence ]; then _taskfence "$@"; else compdef _taskfence taskfence; fi
`}function p(s){const c=l=>`'${l.replace(/['\\]/g,"\\$&")}'`,M=l=>l==="files"?"-F":`-a ${c(l==="tasks"?`(${m("fish")})`:l.join(" "))}`,u=s.flatMap(({path:l,commands:h,options:y,operands:L})=>[...h.map(({name:d,description:A})=>`-a ${d} -d ${c(A)}`),...y.map(({flags:d,description:A,values:j})=>{const U=d.map(F=>F.replace(/^--?/,G=>G==="-"?"-s ":"-l ")),H=j===void 0?[]:[j==="files"?"-r":"-x",M(j)];return[...U,...H,"-d",c(A)].join(" ")}),...L.length>0?[M(L)]:[]].map(d=>`complete -c taskfence -n '__taskfence_at ${l}' ${d}`));return`# Add to ~/.config/fish/config.fish: taskfence completion fish | source
function __taskfence_at
    set -l at taskfence
    set -l flag
    for word in (commandline -opc)[2..]
        if test -n "$flag"
            set flag
        else if contains -- "$at $word" ${s.map(({path:l})=>c(l)).join(" ")}
            set at "$at $word"
        else if contains -- "$at $word" ${R(s).flatMap(({at:l})=>l.map(c)).join(" ")}
            set flag $word
        end
    end
    test "$at" = "$argv"
end
complete -c taskfence -e
complete -c taskfence -f
${u.join(`
`)}
`}var k={bash:f,zsh:O,fish:p},I={name:"tasks",path:"files",plan:"files",host:[...v.k,"all","git"]};function B(s,c,{names:M}){M?(0,a.yy)((0,$.bF)().map((u,l,h)=>(0,$.Fi)(u,h))):process.stdout.write(k[c](N(s,s.name())))}function N(s,c,M=[]){const u=s.createHelp();u.showGlobalOptions=!0;const l=u.visibleCommands(s),[h]=s.registeredArguments,y={path:c,commands:l.map(d=>({name:d.name(),description:d.description()})),options:[...u.visibleOptions(s),...u.visibleGlobalOptions(s)].map(d=>({flags:[d.long??[],d.short??[]].flat(),description:d.description,values:d.required?z(d,/<([\w-]+)/.exec(d.flags)?.[1]):void 0})),operands:s.name()==="help"?M:z(h,h?.name())},L=y.commands.map(({name:d})=>d);return[y,...l.flatMap(d=>N(d,`${c} ${d.name()}`,L))]}function z(s,c=""){return s?.argChoices??I[c]??[]}})};
