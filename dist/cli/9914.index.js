"use strict";exports.id=9914,exports.ids=[9914],exports.modules={8053:(function(G,T,t){t.d(T,{GV:function(){return h},PS:function(){return k},dV:function(){return I},eo:function(){return f},g7:function(){return R},yR:function(){return m}});var g=t(5755),p=t(4965),W=t(796),D=t(2726),U=t(2416),E=t(3024),r=t.n(E),a=t(6760),$=t.n(a);function h(_){return{changes:[...new Map(_.flatMap(({changes:O})=>O).map(O=>[`${O.file}\0${O.does}`,O])).values()],warnings:_.flatMap(({warnings:O})=>O)}}var f={changes:[],warnings:[]};function m(_){if(!(0,E.existsSync)(_))return;const P=(0,E.readFileSync)(_);return(0,D.g7)(P,_),P.toString().replace(/^\ufeff/,"")}function R({root:_},P){const O=(0,a.join)(_,P);if((0,p.nx)(_,(0,p.Ye)(O))!==void 0)return O;throw new U.z7("outside-project",`${P} leads outside the project, through a link.`,"Replace the link with a plain file or folder, and try again.")}function I(_,P,O){return m(_)===P?f:{changes:[{file:_,does:O,apply:()=>{const K=(0,p.Ye)(_),w=(0,E.statSync)(K,{throwIfNoEntry:!1})?.mode;(0,E.mkdirSync)((0,a.dirname)(K),{recursive:!0}),(0,g.fR)(K,P,(0,a.dirname)(K)),w!==void 0&&(0,E.chmodSync)(K,w)}}],warnings:[]}}function k(_,P,O){const B=I(_,P,O);return B.changes.length===0||!/^(\{\s*\})?$/.test(P.trim())||!(0,W._N)(_)?.isFile()?B:{changes:[{file:_,does:O,apply:()=>(0,E.rmSync)(_)}],warnings:[]}}}),317:(function(G,T,t){t.d(T,{$6:function(){return P},$t:function(){return y},BC:function(){return N},Fi:function(){return b},JH:function(){return L},OH:function(){return J},Pj:function(){return on},Tr:function(){return w},ZV:function(){return M},aE:function(){return x},aR:function(){return u},bF:function(){return H},fq:function(){return j},hi:function(){return Y},jq:function(){return d},m9:function(){return O},ng:function(){return B},r5:function(){return K},ri:function(){return l},tF:function(){return s},yv:function(){return i}});var g=t(6215),p=t(6109),W=t(8053),D=t(7878),U=t(5755),E=t(4965),r=t(5069),a=t(796),$=t(2726),h=t(2416),f=t(6760),m=t.n(f),R=t(3024),I=t.n(R),k=(0,r.Yj)().check((0,r.WN)(),(0,r.m9)(1)),_=(0,r.Ik)({sandbox:(0,r.lq)((0,r.$8)(g.G)),ide:(0,r.lq)(k),allowedDomains:(0,r.lq)((0,r.YO)(k)),denyRead:(0,r.lq)((0,r.YO)(k))});function P(){if((0,a.Ok)())throw new h.z7("inside-sandbox","Tasks are managed on the host, and this is inside a task's sandbox.","Leave the sandbox, or use another terminal.");const{TASKFENCE_HOME:n,TASK_HOME:e}=process.env;return(0,E.Ye)(O(n||e||"~/.taskfence"))}function O(n){return(0,f.resolve)((0,E.up)(n))}var B=()=>(0,f.join)(P(),"config.json");function K(){const n=B(),e=(0,W.yR)(n);if(!e?.trim())return{};const v={code:"invalid-config",name:"the config",schema:_,comments:!0,fields:()=>`The fields are ${Object.keys(_.shape).join(", ")}.`};return(0,D.u)(e,{file:n,line:1},v).value}function w(n){const e=B(),o=(0,W.yR)(e),{changes:v}=(0,W.dV)(e,(0,p.K)(o?.trim()?o:`{}
`,["ide"],n),"save the editor");for(const C of v)C.apply()}var Q=50,V=63,N=n=>(0,r.sc)(n).slice(0,6);function s(n){const e=n.normalize("NFKD").toLowerCase().replace(new RegExp("(?<=\\p{Script=Latin})\\p{M}+|(?<=\\p{L})['\u2019](?=\\p{L})|\\p{Variation_Selector}","gu"),"").normalize("NFC").match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);if(!e)return`task-${N(n)}`;const o=[...e.join("-")];return o.length<=Q?o.join(""):`${o.slice(0,Q-7).join("").replace(/-[^-]{0,15}$/,"")}-${N(o.join(""))}`}function u(n){return n.replace(/\/*(\.git)?\/*$/,"").split(/[/:]/).at(-1)?.replace(/[^\p{L}\p{N}\p{M}._-]+/gu,"-").replace(/^[.-]+/,"")||"repository"}function M({repository:n,name:e,clone:o}){return`${(`claude ${n.slice(0,16)} ${e}`.toLowerCase().match(/[a-z0-9]+/g)??[]).join("-").slice(0,V-7).replace(/-$/,"")}-${N(o)}`}function i(n){const e=(0,E.t1)(n),o=e?.isRepository?(0,a.gG)(e.root,["remote","get-url","origin"]):void 0;return!e||o===void 0||/^[^/]+:/.test(o)?o:(0,f.resolve)(e.root,o)}var l=n=>n.replace(/^(https?:\/\/)[^/]*:[^/]*@|^(https?:\/\/)[^/]{30,}@/,"$1$2");function d(n,e,o={}){const v=process.stdin.isTTY?process.env.GIT_TERMINAL_PROMPT??"1":"0",C=(0,a.Ii)(n,e,{...o,env:{GIT_TERMINAL_PROMPT:v,...o.env}});if(C.status===0)return C.stdout.toString();throw new h.z7("origin-unreachable",`Could not read from origin: ${C.stderr.replace(/\s+/g," ")||"git was stopped."}`,"Check that `git fetch origin` works in the repository, then try again.")}function L(n,e,o=[]){const v=d(n,["ls-remote","--symref","--",e,...o]);return{head:/^ref: refs\/heads\/(.+)\tHEAD$/m.exec(v)?.[1],refs:new Map([...v.matchAll(/^([0-9a-f]+)\t(.+)$/gm)].map(([,C="",z=""])=>[z,C]))}}var A=(0,r.Ik)({description:(0,r.Yj)(),origin:(0,r.Yj)(),base:(0,r.Yj)(),sandbox:(0,r.$8)(g.G),createdAt:(0,r.Yj)(),git:(0,r.lq)((0,r.g1)((0,r.Yj)(),(0,r.Yj)())),start:(0,r.lq)((0,r.Yj)())}),c=({folder:n})=>(0,f.join)(n,"task.json"),j=({repository:n,name:e})=>`${n}/${e}`;function y(n,e){return{...(0,a.IV)(P(),`${n}/${e}`),repository:n,name:e}}function Y(n){const e=`${JSON.stringify(A.parse(n),null,2)}
`;(0,U.fR)(c(n),e,n.folder)}function x(n){const{data:e}=A.safeParse((0,h.qF)((0,h.CD)(()=>(0,R.readFileSync)(c(n),"utf8"))));return e&&{...n,...e}}function J(n){const e=v=>new h.z7("broken-task",`Task ${j(n)} is broken: ${v}`,`Save what you need from ${n.clone}, then run \`taskfence rm --force ${j(n)}\`.`),o=x(n);if(!o)throw e(`${c(n)} cannot be read.`);if(o.start===void 0||!(0,R.existsSync)(n.config))throw e("`taskfence new` has not finished it.");if((0,E.Ye)(n.clone)!==n.clone||!(0,R.existsSync)((0,f.join)(n.clone,".git")))throw e("its clone is gone.");return{...o,start:o.start}}function H(){const n=(0,f.join)(P(),"tasks");return Z(n).flatMap(e=>Z((0,f.join)(n,e)).map(o=>y(e,o)))}function Z(n){return((0,R.existsSync)(n)?(0,R.readdirSync)(n,{withFileTypes:!0}):[]).flatMap(o=>o.isDirectory()?o.name:[]).sort()}function b(n,e=H()){return e.filter(({name:o})=>o===n.name).length>1?j(n):n.name}function on(n,e){const o=H(),v=(0,E.Ye)((0,f.resolve)(e)),C=(0,a.oj)(v),z=S=>{if(o.length===0)return"Start one with `taskfence new <description>`.";const an=S.map(cn=>b(cn,o));return`Name one of: ${(0,$.yU)(an,20)}.`};if(n.length===0){if(C)return{...C,repository:(0,f.basename)((0,f.dirname)(C.folder)),name:(0,f.basename)(C.folder)};throw new h.z7("no-such-task",`${v} is not in a task's clone.`,z(o))}const X=n.join(" "),q=X.normalize("NFC"),nn=o.filter(S=>S.name===q||j(S)===q),F=nn.length>0||/^\S*\/\S*$|^\.+$/.test(X)?nn:o.filter(S=>S.name===s(X));if(F.length===0)throw new h.z7("no-such-task",`There is no task named "${X}".`,z(o));const tn=F.length>1?i(e):void 0,rn=S=>(0,E.nx)(S.clone,v)!==void 0||tn!==void 0&&x(S)?.origin===tn,[en,...sn]=F.length>1?F.filter(rn):F;if(en&&sn.length===0)return en;throw new h.z7("ambiguous-task",`Several repositories have a task named "${X}".`,z(F))}}),6109:(function(G,T,t){t.d(T,{K:function(){return p},y:function(){return W}});var g=t(9370);function p(D,U,E){const r=/^[ \t]+(?=")/m.exec(D)?.[0]??"  ",a=!r.startsWith("	"),$=D.includes(`\r
`)?`\r
`:`
`,h={insertSpaces:a,tabSize:a?r.length:4,eol:$};return(0,g.ct)(D,(0,g.JP)(D,U,E,{formattingOptions:h}))}function W(D,U){const E=(0,g.cZ)(D),r=E&&(0,g.Wc)(E,U),a=r?.parent?.type==="property"?r.parent:r,$=a?.parent?.children;if(!a?.parent||!$)return D;const[h,f]=[$[$.indexOf(a)-1],$[$.indexOf(a)+1]],m=(R,I)=>D.slice(0,R)+D.slice(I);return h?m(h.offset+h.length,a.offset+a.length):f?m(a.offset,f.offset):m(a.parent.offset+1,a.parent.offset+a.parent.length-1)}}),5755:(function(G,T,t){t.d(T,{ET:function(){return E},fR:function(){return a},v8:function(){return r}});var g=t(4965),p=t(3024),W=t.n(p),D=t(6760),U=t.n(D);function E($,h){try{return h($)}finally{(0,p.closeSync)($)}}function r($,h){return E((0,p.openSync)($,"wx",384),f=>{const m=h(R=>(0,p.writeFileSync)(f,R));return(0,p.fsyncSync)(f),m})}function a($,h,f){const m=(0,D.join)(f,`draft-${(0,g.Os)()}`);try{(0,p.writeFileSync)(m,h),(0,p.renameSync)(m,$)}finally{(0,p.rmSync)(m,{force:!0})}}}),9914:(function(G,T,t){t.r(T),t.d(T,{completionCommand:function(){return Q}});var g=t(317),p=t(6109),W=t(8053),D=t(7878),U=t(5755),E=t(4965),r=t(5069),a=t(796),$=t(4362),h=t(2850),f=t(685),m=t(2726),R=t(2416),I=s=>`command taskfence completion ${s} --names 2>/dev/null`;function k(s){return s.flatMap(({path:u,options:M})=>M.flatMap(({flags:i,values:l})=>l?{at:i.map(d=>`${u} ${d}`),values:l}:[]))}function _(s,u){const M=d=>d.map(m.r7).join("|"),i=k(s),l=[...i.map(({at:d,values:L})=>`${d.map(A=>`${(0,m.r7)(`${A}:`)}*`).join("|")}) ${u.values(L)}`),...s.flatMap(({path:d,commands:L,options:A,operands:c})=>[`${(0,m.r7)(`${d}:-`)}*) ${u.described(A.flatMap(({flags:j,description:y})=>j.map(Y=>[Y,y])))}`,`${(0,m.r7)(`${d}:`)}*) ${L.length>0?u.described(L.map(({name:j,description:y})=>[j,y])):u.values(c)}`])];return`  local at=taskfence flag= word
  for word in "\${typed[@]}"; do
    if [ -n "$flag" ]; then
      [ "$word" = "=" ] || flag=
      continue
    fi
    case "$at $word" in
      ${M(s.slice(1).map(({path:d})=>d))}) at="$at $word" ;;
      ${M(i.flatMap(({at:d})=>d))}) flag=" $word" ;;
    esac
  done
  case "$at$flag:$current" in
${l.map(d=>`    ${d} ;;`).join(`
`)}
  esac`}function P(s){const u=i=>`offered=${(0,m.r7)(i.join(" "))}`;return`# Add to ~/.bashrc: eval "$(taskfence completion bash)"
_taskfence() {
  local current=\${COMP_WORDS[COMP_CWORD]} offered= files= typed=("\${COMP_WORDS[@]:1:COMP_CWORD-1}")
  [ "$current" != "=" ] || current=
${_(s,{described:i=>u(i.map(([l])=>l)),values(i){return i==="files"?"files=yes":i==="tasks"?`offered=$(${I("bash")})`:u(i)}})}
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
${_(s,{described:M=>`offered=(${M.map(i=>(0,m.r7)(i.join(":"))).join(" ")})`,values(M){return M==="files"?"_files; return":`offered=(${M==="tasks"?`$(${I("zsh")})`:M.map(m.r7).join(" ")})`}})}
  _describe taskfence offered
}
if [ "$funcstack[1]" = _taskfence ]; then _taskfence "$@"; else compdef _taskfence taskfence; fi
`}function B(s){const u=l=>`'${l.replace(/['\\]/g,"\\$&")}'`,M=l=>l==="files"?"-F":`-a ${u(l==="tasks"?`(${I("fish")})`:l.join(" "))}`,i=s.flatMap(({path:l,commands:d,options:L,operands:A})=>[...d.map(({name:c,description:j})=>`-a ${c} -d ${u(j)}`),...L.map(({flags:c,description:j,values:y})=>{const Y=c.map(J=>J.replace(/^--?/,H=>H==="-"?"-s ":"-l ")),x=y===void 0?[]:[y==="files"?"-r":"-x",M(y)];return[...Y,...x,"-d",u(j)].join(" ")}),...A.length>0?[M(A)]:[]].map(c=>`complete -c taskfence -n '__taskfence_at ${l}' ${c}`));return`# Add to ~/.config/fish/config.fish: taskfence completion fish | source
function __taskfence_at
    set -l at taskfence
    set -l flag
    for word in (commandline -opc)[2..]
        if test -n "$flag"
            set flag
        else if contains -- "$at $word" ${s.map(({path:l})=>u(l)).join(" ")}
            set at "$at $word"
        else if contains -- "$at $word" ${k(s).flatMap(({at:l})=>l.map(u)).join(" ")}
            set flag $word
        end
    end
    test "$at" = "$argv"
end
complete -c taskfence -e
complete -c taskfence -f
${i.join(`
`)}
`}var K={bash:P,zsh:O,fish:B},w={name:"tasks",path:"files",plan:"files",host:[...f.Wq,"all","git"]};function Q(s,u,{names:M}){M?(0,$.yy)((0,g.bF)().map((i,l,d)=>(0,g.Fi)(i,d))):process.stdout.write(K[u](V(s,s.name())))}function V(s,u,M=[]){const i=s.createHelp();i.showGlobalOptions=!0;const l=i.visibleCommands(s),[d]=s.registeredArguments,L={path:u,commands:l.map(c=>({name:c.name(),description:c.description()})),options:[...i.visibleOptions(s),...i.visibleGlobalOptions(s)].map(c=>({flags:[c.long??[],c.short??[]].flat(),description:c.description,values:c.required?N(c,/<([\w-]+)/.exec(c.flags)?.[1]):void 0})),operands:s.name()==="help"?M:N(d,d?.name())},A=L.commands.map(({name:c})=>c);return[L,...l.flatMap(c=>V(c,`${u} ${c.name()}`,A))]}function N(s,u=""){return s?.argChoices??w[u]??[]}})};
