"use strict";exports.id=368,exports.ids=[368],exports.modules={1189:(function(x,C,t){t.d(C,{$6:function(){return P},$t:function(){return A},BC:function(){return B},Fi:function(){return J},JH:function(){return T},OH:function(){return V},Pj:function(){return en},Tr:function(){return U},ZV:function(){return p},aE:function(){return F},aR:function(){return d},bF:function(){return H},fq:function(){return g},hi:function(){return N},jq:function(){return E},m9:function(){return m},ng:function(){return K},r5:function(){return k},ri:function(){return _},tF:function(){return a},yv:function(){return f}});var y=t(6648),h=t(4223),L=t(6660),e=t(6021),S=t(2806),$=t(7219),v=t(6351),s=t(6584),i=t(6760),O=t.n(i),l=t(3024),D=t.n(l),I=(0,e.YjP)().check((0,e.WN0)(),(0,e.m9B)(1)),c=(0,e.Ikc)({sandbox:(0,e.lqM)((0,e.$8N)(L.Gi)),ide:(0,e.lqM)(I),allowedDomains:(0,e.lqM)((0,e.YOg)(I)),denyRead:(0,e.lqM)((0,e.YOg)(I))});function P(){if((0,s.Ok)())throw new s.z7("inside-sandbox","Tasks are managed on the host, and this is inside a task's sandbox.","Leave the sandbox, or use another terminal.");const{TASKFENCE_HOME:n,TASK_HOME:o}=process.env;return(0,$.Ye)(m(n||o||"~/.taskfence"))}function m(n){return(0,i.resolve)((0,$.up)(n))}var K=()=>(0,i.join)(P(),"config.json");function k(){const n=K(),o=(0,h.yR)(n);if(!o?.trim())return{};const M={code:"invalid-config",name:"the config",schema:c,comments:!0,fields:()=>`The fields are ${Object.keys(c.shape).join(", ")}.`};return(0,e.u0P)(o,{file:n,line:1},M).value}function U(n){const o=K(),r=(0,h.yR)(o),{steps:M}=(0,h.dV)(o,(0,y.K)(r?.trim()?r:`{}
`,["ide"],n),"save the editor");for(const j of M)j.apply()}var z=50,G=63,B=n=>(0,v.sc)(n).slice(0,6);function a(n){const o=n.normalize("NFKD").toLowerCase().replace(new RegExp("(?<=\\p{Script=Latin})\\p{M}+|(?<=\\p{L})['\u2019](?=\\p{L})|\\p{Variation_Selector}","gu"),"").normalize("NFC").match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);if(!o)return`task-${B(n)}`;const r=[...o.join("-")];return r.length<=z?r.join(""):`${r.slice(0,z-7).join("").replace(/-[^-]{0,15}$/,"")}-${B(r.join(""))}`}function d(n){return n.replace(/\/*(\.git)?\/*$/,"").split(/[/:]/).at(-1)?.replace(/[^\p{L}\p{N}\p{M}._-]+/gu,"-").replace(/^[.-]+/,"")||"repository"}function p({repository:n,name:o,clone:r}){return`${(`claude ${n.slice(0,16)} ${o}`.toLowerCase().match(/[a-z0-9]+/g)??[]).join("-").slice(0,G-7).replace(/-$/,"")}-${B(r)}`}function f(n){const o=(0,$.t1)(n),r=o?.isRepository?(0,v.gG)(o.root,["remote","get-url","origin"]):void 0;return!o||r===void 0||/^[^/]+:/.test(r)?r:(0,i.resolve)(o.root,r)}var _=n=>n.replace(/^(https?:\/\/)[^/]*:[^/]*@|^(https?:\/\/)[^/]{30,}@/,"$1$2");function E(n,o,r={}){const M=process.stdin.isTTY?process.env.GIT_TERMINAL_PROMPT??"1":"0",j=(0,v.Ii)(n,o,{...r,env:{GIT_TERMINAL_PROMPT:M,...r.env}});if(j.status===0)return j.stdout.toString();throw new s.z7("origin-unreachable",`Could not read from origin: ${j.stderr.replace(/\s+/g," ")||"git was stopped."}`,"Check that `git fetch origin` works in the repository, then try again.")}function T(n,o,r=[]){const M=E(n,["ls-remote","--symref","--",o,...r]);return{head:/^ref: refs\/heads\/(.+)\tHEAD$/m.exec(M)?.[1],refs:new Map([...M.matchAll(/^([0-9a-f]+)\t(.+)$/gm)].map(([,j="",Z=""])=>[Z,j]))}}var R=(0,e.Ikc)({description:(0,e.YjP)(),origin:(0,e.YjP)(),base:(0,e.YjP)(),sandbox:(0,e.$8N)(L.Gi),createdAt:(0,e.YjP)(),git:(0,e.lqM)((0,e.g1P)((0,e.YjP)(),(0,e.YjP)())),start:(0,e.lqM)((0,e.YjP)())}),u=({folder:n})=>(0,i.join)(n,"task.json"),g=({repository:n,name:o})=>`${n}/${o}`;function A(n,o){return{...(0,s.uj)(P(),`${n}/${o}`),repository:n,name:o}}function N(n){const o=`${JSON.stringify(R.parse(n),null,2)}
`;(0,S.f)(u(n),o,n.folder)}function F(n){try{return{...n,...R.parse(JSON.parse((0,l.readFileSync)(u(n),"utf8")))}}catch{return}}function V(n){const o=M=>new s.z7("broken-task",`Task ${g(n)} is broken: ${M}`,`Save what you need from ${n.clone}, then run \`taskfence rm --force ${g(n)}\`.`),r=F(n);if(!r)throw o(`${u(n)} cannot be read.`);if(r.start===void 0||!(0,l.existsSync)(n.config))throw o("`taskfence new` has not finished it.");if((0,$.Ye)(n.clone)!==n.clone||!(0,l.existsSync)((0,i.join)(n.clone,".git")))throw o("its clone is gone.");return{...r,start:r.start}}function H(){const n=(0,i.join)(P(),"tasks");return X(n).flatMap(o=>X((0,i.join)(n,o)).map(r=>A(o,r)))}function X(n){return((0,l.existsSync)(n)?(0,l.readdirSync)(n,{withFileTypes:!0}):[]).flatMap(r=>r.isDirectory()?r.name:[]).sort()}function J(n,o=H()){return o.filter(({name:r})=>r===n.name).length>1?g(n):n.name}function en(n,o){const r=H(),M=(0,$.Ye)((0,i.resolve)(o)),j=(0,s.eH)(M),Z=r.length===0?"Start one with `taskfence new <description>`.":void 0,b=W=>Z??`Name one of: ${(0,s.yU)(W.map(sn=>J(sn,r)),20)}.`;if(n.length===0){if(j)return{...j,repository:(0,i.basename)((0,i.dirname)(j.folder)),name:(0,i.basename)(j.folder)};throw new s.z7("no-such-task",`${M} is not in a task's clone.`,b(r))}const Y=n.join(" "),Q=Y.normalize("NFC"),q=r.filter(W=>W.name===Q||g(W)===Q),w=q.length>0||/^\S*\/\S*$|^\.+$/.test(Y)?q:r.filter(W=>W.name===a(Y));if(w.length===0)throw new s.z7("no-such-task",`There is no task named "${Y}".`,b(r));const nn=w.length>1?f(o):void 0,on=W=>(0,$.nx)(W.clone,M)!==void 0||nn!==void 0&&F(W)?.origin===nn,[tn,...rn]=w.length>1?w.filter(on):w;if(tn&&rn.length===0)return tn;throw new s.z7("ambiguous-task",`Several repositories have a task named "${Y}".`,b(w))}}),6648:(function(x,C,t){t.d(C,{K:function(){return h},y:function(){return L}});var y=t(9370);function h(e,S,$){const v=/^[ \t]+(?=")/m.exec(e)?.[0]??"  ",s=!v.startsWith("	"),i=e.includes(`\r
`)?`\r
`:`
`,O={insertSpaces:s,tabSize:s?v.length:4,eol:i};return(0,y.ct)(e,(0,y.JP)(e,S,$,{formattingOptions:O}))}function L(e,S){const $=(0,y.cZ)(e),v=$&&(0,y.Wc)($,S),s=v?.parent?.type==="property"?v.parent:v,i=s?.parent?.children;if(!s?.parent||!i)return e;const[O,l]=[i[i.indexOf(s)-1],i[i.indexOf(s)+1]],D=(I,c)=>e.slice(0,I)+e.slice(c);return O?D(O.offset+O.length,s.offset+s.length):l?D(s.offset,l.offset):D(s.parent.offset+1,s.parent.offset+s.parent.length-1)}}),2806:(function(x,C,t){t.d(C,{f:function(){return v},v:function(){return $}});var y=t(7219),h=t(3024),L=t.n(h),e=t(6760),S=t.n(e);function $(s,i){const O=(0,h.openSync)(s,"wx",384);try{const l=i(D=>(0,h.writeFileSync)(O,D));return(0,h.fsyncSync)(O),l}finally{(0,h.closeSync)(O)}}function v(s,i,O){const l=(0,e.join)(O,`draft-${(0,y.Os)()}`);try{(0,h.writeFileSync)(l,i),(0,h.renameSync)(l,s)}finally{(0,h.rmSync)(l,{force:!0})}}}),4223:(function(x,C,t){t.d(C,{OH:function(){return i},PS:function(){return I},c9:function(){return s},dV:function(){return D},g7:function(){return l},yR:function(){return O}});var y=t(2806),h=t(7219),L=t(6584),e=t(3024),S=t.n(e),$=t(6760),v=t.n($);function s(c){return{steps:[...new Map(c.flatMap(({steps:m})=>m).map(m=>[`${m.file}\0${m.does}`,m])).values()],warnings:c.flatMap(({warnings:m})=>m)}}var i={steps:[],warnings:[]};function O(c){if(!(0,e.existsSync)(c))return;const P=(0,e.readFileSync)(c);return(0,L.g7)(P,c),P.toString().replace(/^\ufeff/,"")}function l({root:c},P){const m=(0,$.join)(c,P);if((0,h.nx)(c,(0,h.Ye)(m))!==void 0)return m;throw new L.z7("outside-project",`${P} leads outside the project, through a link.`,"Replace the link with a plain file or folder, and try again.")}function D(c,P,m){return O(c)===P?i:{steps:[{file:c,does:m,apply:()=>{const k=(0,h.Ye)(c),U=(0,e.statSync)(k,{throwIfNoEntry:!1})?.mode;(0,e.mkdirSync)((0,$.dirname)(k),{recursive:!0}),(0,y.f)(k,P,(0,$.dirname)(k)),U!==void 0&&(0,e.chmodSync)(k,U)}}],warnings:[]}}function I(c,P,m){const K=D(c,P,m);return K.steps.length===0||!/^(\{\s*\})?$/.test(P.trim())||!(0,h._N)(c)?.isFile()?K:{steps:[{file:c,does:m,apply:()=>(0,e.rmSync)(c)}],warnings:[]}}}),9368:(function(x,C,t){t.r(C),t.d(C,{completionCommand:function(){return z}});var y=t(9413),h=t(1189),L=t(6648),e=t(4223),S=t(6660),$=t(6021),v=t(2806),s=t(7219),i=t(6351),O=t(2844),l=t(6584),D=a=>`command taskfence completion ${a} --names 2>/dev/null`;function I(a){return a.flatMap(({path:d,options:p})=>p.flatMap(({flags:f,values:_})=>_?{at:f.map(E=>`${d} ${E}`),values:_}:[]))}function c(a,d){const p=E=>E.map(l.r7).join("|"),f=I(a),_=[...f.map(({at:E,values:T})=>`${E.map(R=>`${(0,l.r7)(`${R}:`)}*`).join("|")}) ${d.values(T)}`),...a.flatMap(({path:E,commands:T,options:R,operands:u})=>[`${(0,l.r7)(`${E}:-`)}*) ${d.described(R.flatMap(({flags:g,description:A})=>g.map(N=>[N,A])))}`,`${(0,l.r7)(`${E}:`)}*) ${T.length>0?d.described(T.map(({name:g,description:A})=>[g,A])):d.values(u)}`])];return`  local at=taskfence flag= word
  for word in "\${typed[@]}"; do
    if [ -n "$flag" ]; then
      [ "$word" = "=" ] || flag=
      continue
    fi
    case "$at $word" in
      ${p(a.slice(1).map(({path:E})=>E))}) at="$at $word" ;;
      ${p(f.flatMap(({at:E})=>E))}) flag=" $word" ;;
    esac
  done
  case "$at$flag:$current" in
${_.map(E=>`    ${E} ;;`).join(`
`)}
  esac`}function P(a){const d=f=>`offered=${(0,l.r7)(f.join(" "))}`;return`# Add to ~/.bashrc: eval "$(taskfence completion bash)"
_taskfence() {
  local current=\${COMP_WORDS[COMP_CWORD]} offered= files= typed=("\${COMP_WORDS[@]:1:COMP_CWORD-1}")
  [ "$current" != "=" ] || current=
${c(a,{described:f=>d(f.map(([_])=>_)),values(f){return f==="files"?"files=yes":f==="tasks"?`offered=$(${D("bash")})`:d(f)}})}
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
`}function m(a){return`#compdef taskfence
# Add to ~/.zshrc, after compinit: eval "$(taskfence completion zsh)"
_taskfence() {
  local current=$words[CURRENT]
  local -a offered typed
  typed=("\${(@)words[2,CURRENT-1]}")
  if compset -P 1 '--*='; then
    typed+=("\${current%%=*}")
    current=\${current#*=}
  fi
${c(a,{described:p=>`offered=(${p.map(f=>(0,l.r7)(f.join(":"))).join(" ")})`,values(p){return p==="files"?"_files; return":`offered=(${p==="tasks"?`$(${D("zsh")})`:p.map(l.r7).join(" ")})`}})}
  _describe taskfence offered
}
if [ "$funcstack[1]" = _taskfence ]; then _taskfence "$@"; else compdef _taskfence taskfence; fi
`}function K(a){const d=_=>`'${_.replace(/['\\]/g,"\\$&")}'`,p=_=>_==="files"?"-F":`-a ${d(_==="tasks"?`(${D("fish")})`:_.join(" "))}`,f=a.flatMap(({path:_,commands:E,options:T,operands:R})=>[...E.map(({name:u,description:g})=>`-a ${u} -d ${d(g)}`),...T.map(({flags:u,description:g,values:A})=>{const N=u.map(V=>V.replace(/^--?/,H=>H==="-"?"-s ":"-l ")),F=A===void 0?[]:[A==="files"?"-r":"-x",p(A)];return[...N,...F,"-d",d(g)].join(" ")}),...R.length>0?[p(R)]:[]].map(u=>`complete -c taskfence -n '__taskfence_at ${_}' ${u}`));return`# Add to ~/.config/fish/config.fish: taskfence completion fish | source
function __taskfence_at
    set -l at taskfence
    set -l flag
    for word in (commandline -opc)[2..]
        if test -n "$flag"
            set flag
        else if contains -- "$at $word" ${a.map(({path:_})=>d(_)).join(" ")}
            set at "$at $word"
        else if contains -- "$at $word" ${I(a).flatMap(({at:_})=>_.map(d)).join(" ")}
            set flag $word
        end
    end
    test "$at" = "$argv"
end
complete -c taskfence -e
complete -c taskfence -f
${f.join(`
`)}
`}var k={bash:P,zsh:m,fish:K},U={name:"tasks",path:"files",plan:"files",host:[...y.k,"all","git"]};function z(a,d,{names:p}){p?(0,O.yy)((0,h.bF)().map((f,_,E)=>(0,h.Fi)(f,E))):process.stdout.write(k[d](G(a,a.name())))}function G(a,d,p=[]){const f=a.createHelp();f.showGlobalOptions=!0;const _=f.visibleCommands(a),[E]=a.registeredArguments,T={path:d,commands:_.map(u=>({name:u.name(),description:u.description()})),options:[...f.visibleOptions(a),...f.visibleGlobalOptions(a)].map(u=>({flags:[u.long??[],u.short??[]].flat(),description:u.description,values:u.required?B(u,/<([\w-]+)/.exec(u.flags)?.[1]):void 0})),operands:a.name()==="help"?p:B(E,E?.name())},R=T.commands.map(({name:u})=>u);return[T,..._.flatMap(u=>G(u,`${d} ${u.name()}`,R))]}function B(a,d=""){return a?.argChoices??U[d]??[]}})};
