import { expect, test } from "vitest";
import { publishableCommands, redact } from "../../src/evidence/privacy";

const PLACES = { roots: ["/home/dev/shop"], home: "/home/dev" };
const filler = (length: number) => "x7".repeat(length / 2);
const JWT = "eyJFAKEFAKEFAKE.eyJFAKEFAKEFAKE.FAKEFAKEFAKE";

/** What stands between ⟦ and ⟧ must go, and nothing else. */
const SECRETS = [
  ...String.raw`
DB_PASSWORD=⟦fakefakefake⟧
DB_PASS=⟦FakeFake123⟧
export PGPASSWORD=⟦fake⟧ && psql
POSTGRES_PASSWORD=⟦password⟧
MYSQL_PWD=⟦f@ke!F#ke$%^&*1⟧ mysql
SMTP_PW='⟦fake fake⟧'
DB_PASSWORD_PROD=⟦fakefakefake⟧
DB_PASSWORD=⟦Fake(Fake;123⟧
DB_PASSWORD=⟦Fake.Fake123⟧
DB_PASSWORD=⟦contraseñá⟧
DB_PASSWORD="⟦fake\"fake⟧"
DB_PASSWORD=⟦Fake.fake⟧ B_PASS=⟦FAKE_FAKE⟧ C_PASS=⟦Fake'Fake⟧ ADMINPWD=⟦(Fake123⟧
SLACK_WEBHOOK_URL=⟦https://example.com/fake⟧
DB_PASSWORD_REPLICA=⟦FakeFake1⟧ SECRET_KEY_V2=⟦FakeFake2⟧ TOKEN_GITHUB=⟦FakeFake3⟧ API_KEYS=⟦Fake1,Fake2⟧
STRIPE_KEY=⟦fakefakefakefakefake⟧ MAILGUN_KEY=⟦Fake1fake⟧
jwt_secret: ⟦my-super-secret⟧
password=⟦supersecret⟧
ENV DB_PASSWORD ⟦fakefakefake⟧
Use ´⟦FakeFake123⟧´ as the admin password.
Change the password from ´⟦FakeFake123⟧´ to ´⟦FakeFake456⟧´.
Rotate the API key (currently ´⟦FakeFake123⟧´).
The staging password, ⟦FakeFake123⟧, goes in .env
Use user admin and pass ⟦FakeFake123⟧.
https://example.com/keys/⟦sk_live_x7x7x7x7x7x7x7⟧
PHPSESSID=⟦fakefakefake⟧
Driver={x};Pwd={⟦fake;fake⟧};
sqlplus app/⟦fakefake⟧@db
postgres://app:⟦$Fake123⟧@db/shop
https://example.com/reset?token=⟦fakefake⟧
SET PASSWORD FOR 'app'@'%' = '⟦fakefake⟧';
setPassword("⟦fakefake⟧"); login("sam", "⟦fake⟧")
machine example.com login app password ⟦fakefakefake⟧
Use the passphrase "⟦fake horse battery⟧".
| ´DB_PASSWORD´ | ´⟦fakefakefake⟧´ |
secret: ⟦fakefakefake⟧
IBAN ⟦DE89 3704 0044 0532 0130 00⟧, SSN ⟦123-45-6789⟧
API_KEY=⟦fakefakefake⟧
GITHUB_TOKEN=⟦fakefakefake⟧
JWT_SECRET=⟦fakefakefake⟧ npm start
AWS_SECRET_ACCESS_KEY=⟦fakeFAKE/K7FAKE/fake+FAKEKEY⟧
SECRET_KEY=⟦x7x7x7x7x7x7⟧ STRIPE_KEY=⟦x7x7x7x7x7x8⟧
docker run -e "DB_PASSWORD=⟦fakefakefake⟧" app
Server=db;Uid=app;Pwd=⟦FakeFake123⟧;
Server=db;User Id=app;Password=⟦fakefake⟧;Encrypt=true
Password=⟦fakefake⟧;Server=db
AccountName=shop;AccountKey=⟦ZmFrZWZha2U+/w==⟧;EndpointSuffix=core.windows.net
host=db user=app password=⟦fakefake⟧ dbname=shop
jdbc:postgresql://db/shop?user=app&password=⟦fakefake⟧&ssl=true
spring.datasource.password=⟦fakefake⟧
//registry.example.com/:_authToken=⟦fakefakefake⟧
  password: ⟦fakefakefake⟧
  POSTGRES_PASSWORD: ⟦fakefake⟧ # local
password = ⟦fakefakefake⟧
client_secret: ⟦fakefakefake⟧
{ "password": "⟦fake⟧", "user": "app" }
{ user: 'app', pass: '⟦fakefake⟧' }
-d "{\"password\":\"⟦fakefake⟧\"}"
'password' => '⟦fakefake⟧',
const dbPassword: string = "⟦fakefake⟧";
apiKey := "⟦fakefakefake⟧"
os.environ["DB_PASSWORD"] = "⟦fakefake⟧"
os.getenv("DB_PASSWORD", "⟦fakefake⟧")
process.env.JWT_SECRET || "⟦fakefake⟧"
<password>⟦fakefake⟧</password>
<add key="DbPassword" value="⟦fakefake⟧" />
ENV DB_PASSWORD ⟦FakeFake123⟧
token: ⟦GOCSPX-x7x7x7x7x7x7.x7x7x7x7⟧
X-Api-Key: ⟦FakeFake123⟧
mysql -u app -p⟦FakeFake123⟧ shop
mysqldump -h db -P 3306 -p'⟦fake fake⟧' shop
mysql --password=⟦fake⟧ shop
sshpass -p ⟦fakefake⟧ ssh -p 22 db
docker login -u app -p ⟦fakefake⟧ example.com
echo ⟦fakefake⟧ | docker login --password-stdin
redis-cli -h db -a ⟦fakefake⟧ ping
sqlcmd -S db -U sa -P "⟦Fake Fake⟧"
ldapsearch -x -w ⟦fakefake⟧
keytool -list -storepass ⟦fakefake⟧
openssl rsa -passin pass:⟦fakefake⟧
htpasswd -bc .htpasswd app ⟦fakefake⟧
gh secret set DEPLOY --body ⟦fakefake⟧
curl -u admin:⟦hunter2⟧ --password ⟦hunter22⟧
curl -su 'admin:⟦123456⟧' example.com
deploy --token ⟦fakefakefake⟧ --force
aws configure set aws_secret_access_key ⟦FakeFake123/FakeFake123⟧
["--token", "⟦x7x7x7x7x7x7⟧"]
{ "argv": ["mysql", "-u", "app", "-p⟦FakeFake123⟧", "shop"], "cwd": "." }
['redis-cli', '-a', '⟦fake fake⟧']
CREATE USER app WITH PASSWORD '⟦fakefake⟧';
CREATE USER app IDENTIFIED BY '⟦fake⟧';
Log in with the password ´⟦FakeFake123⟧´.
Log in with the password ´⟦fakefakefake⟧´.
The password is ⟦FakeFake123⟧.
The password for the admin user is "⟦fakefake⟧".
Change the password to “⟦Fake!Fake⟧”, then log in.
Set ´DB_PASSWORD´ to ´⟦FakeFake123⟧´.
Set ´DB_PASSWORD=⟦fakefakefake⟧´ first.
**Password:** ⟦fakefakefake⟧
- **API key**: ´⟦x7x7x7x7x7x7⟧´
Use the API key ⟦FakeFake123⟧ (staging).
| Password | ⟦FakeFake123⟧ |
Log in as admin / ⟦FakeFake123⟧.
Das Passwort ist ⟦FakeFake123⟧.
密码：⟦FakeFake123⟧。
The password is ⟦FakeFake123⟧. Type ⟦FakeFake123⟧ twice.
postgres://app:⟦fake@fake123⟧@db.example.com/shop
postgres://app:⟦fa/ke#fa:ke?⟧@db/shop
redis://:⟦fakefake⟧@cache:6379
amqp://app@corp:⟦fakefake⟧@mq/
app:⟦fakefake⟧@tcp(db:3306)/shop
https://⟦0123456789abcdef0123⟧@o1.ingest.sentry.io/1
https://a.blob.core.windows.net/b?sv=2022&sig=⟦fake%2Bfake%3D⟧&se=2030
https://a.s3.amazonaws.com/b?X-Amz-Signature=⟦abcdef⟧&X-Amz-Security-Token=⟦FakeFake123⟧
[report](https://example.com/r?access_token=⟦fakefakefake⟧)
https://hooks.slack.com/services/⟦T000/B000/fakefake⟧
https://discord.com/api/webhooks/⟦1234/fake-fake_fake⟧
https://shop.webhook.office.com/webhookb2/⟦ab-12@cd-34/IncomingWebhook/ef/56⟧
https://chat.googleapis.com/v1/spaces/A/messages?key=⟦FakeFake123⟧&token=⟦FakeFake%3D4⟧
https://chat.example.com/hooks/⟦x7x7x7x7x7x7x7x7x7x7x7x7x7⟧
Cookie: session=⟦fakefake⟧; csrftoken=⟦fake⟧
Set-Cookie: sid=⟦fake.fake⟧; Path=/; HttpOnly
curl -b 'connect.sid=⟦fakefake⟧' example.com
Use sessionid=⟦x7x7x7x7x7x7x7⟧ for it.
Authorization: Basic ⟦ZmFrZTpmYWtl⟧
-H "Authorization: Bearer ⟦fakefakefake⟧"
Pay with ⟦4242 4242 4242 4242⟧, ⟦5555-5555-5555-4444⟧ or ⟦378282246310005⟧.
# Refund ⟦sam.o+shop@mail.example.co.uk⟧.
[Sam](mailto:⟦sam@example.com⟧) and <⟦josé@example.com⟧>
`
    .replaceAll("´", "`")
    .trim()
    .split("\n"),
  `Use ⟦ghs_12345_${JWT}⟧.`,
  `https://x-access-token:⟦ghs_12345_${JWT}-_a⟧@github.com/a/b`,
  `⟦ghp_${filler(36)}⟧ ⟦github_pat_${filler(22)}_${filler(58)}⟧ ⟦glpat-${filler(20)}.01.${filler(8)}⟧`,
  `⟦sk-ant-api03-${filler(40)}⟧, ⟦sk_live_${filler(24)}⟧, ⟦xoxb-1234-5678-${filler(24)}⟧, ⟦AKIA${"A1".repeat(8)}⟧`,
  `⟦${JWT}⟧ and https://api.telegram.org/bot⟦123456789:AA${filler(34)}⟧/getMe`,
  `PASSWORD=⟦${"fake".repeat(2000)}⟧ and token: "⟦${filler(9000)}⟧"`,
  "DB_PASSWORD: ${DB_PASSWORD:-⟦fakefake⟧}",
  "- name: DB_PASSWORD\n  value: ⟦fakefake⟧",
  "Password:\n⟦FakeFake123⟧",
  "The password is:\n\n```text\n⟦FakeFake123⟧\n```",
  "password: >-\n  ⟦FakeFake123⟧",
  "| User | **Password** | Role |\n|---|:-:|---|\n| user123 | `⟦Fake123!⟧` | admin2 |\n| b | unset | c |\n\n| a | build2024 |",
  "mysql -u app \\\n  -p⟦fakefake⟧",
  `⟦-----BEGIN RSA PRIVATE KEY-----\n> Proc-Type: 4,ENCRYPTED\n> ${filler(60)}\n> -----END RSA PRIVATE KEY-----⟧\nnext`,
];

test.each(SECRETS.map((marked) => [marked.slice(0, 100), marked]))("masks %j", (_, marked) => {
  const expected = marked.replace(/⟦[^⟧]*⟧/g, (secret) => `[redacted]${secret.replace(/[^\n]/g, "")}`);
  const lines = expected.split("\n").flatMap((line, index) => (line.includes("[redacted]") ? index + 1 : []));
  expect(redact(marked.replace(/[⟦⟧]/g, ""))).toEqual({ text: expected, lines });
  expect(redact(expected)).toMatchObject({ text: expected, lines: [] });
});

test.each([
  ...String.raw`
mkdir -p build2024
password = readPassword()
token = readToken2(file)
password = os.environ["DB_PASSWORD"]
const password = req.body.password;
connect(user=user, password=password)
connect(password=settings.DB_PASSWORD2)
  password: string
  password: hashedPassword,
  password: z.string().min(8),
  password: "Password is required",
  secret: Option<String>,
if (password === confirm) return;
["username", "password", "remember"]
DB_PASSWORD=$DB_PASSWORD API_KEY=<your key> TOKEN=$(gh auth token) SECRET=%SECRET%
API_KEY=your-api-key
DB_PASSWORD=
PASSWORD_MIN_LENGTH=12 MAX_TOKENS=100000 BYPASS=everything PASS=0
PWD=/srv/app PASSWORD_FILE=/run/secrets/db
id-token: write
credentials: "include"
First pass: cleanup
Password: at least 12 characters
Hash the password with argon2id, and the token with sha256.
Add the password ´input´ and the ´password´ field to ´src/login.tsx´.
Reset the password in ´src/v2/reset.ts´.
The password is stored hashed.
Add password authentication, password requirements and a password confirmation.
| ´DB_PASSWORD´ | The database's password |
| ´DB_PASSWORD´ | required |
SECRET_KEY=os.environ["KEY"] API_KEY=settings.KEY
Add a --password flag, and a --token option.
the cache key: ´src/v2/cache.ts´
STORAGE_KEY = "inbox-filters-v2"
mysql -u app -p shop
mysql -P3306 --port 3306
ssh -p 2222 db && docker run -p 8080:80 -u 1000:1000 app
src/task-runner-for-the-2nd-generation.ts
src/hooks/useS3MultipartUploader.ts and src/webhooks/handleStripeEventV2Payload.ts
src/key-management2024/index.ts, ´lib/key-management2024x´, key-management2024x/** and secret_management_rollout2025.md
Pass s3Client to it, then pass ´--max-old-space-size=4096´. Pin ´react18´.
TOKEN_TTL=86400000 PASSWORD_HASHER=argon2id TOKEN_HEADER=Authorization
GET /Users/me, and the route ´/home/feed/latest´
Add a <template> block, and close it with </template>.
npm_config_registry and sk-learn-pipeline-for-v2
http://localhost:3000/@sam and https://example.com:8443/a@b
git@github.com:acme/shop.git, logo@2x.png, vite@5.4.x, actions/checkout@v4
Authorization: Bearer <token>
Basic authentication, and Bearer tokens
At 1700000000000, order 4242424242424241, migration 20240101120006
commit 7ebe5055699b7b1a7a333d2ffe4b45fec0bde900
GET /home/feed and /home/runner/work and /api/Users/me
The marker is ´<!-- taskfence -->´, and \<!-- this --> shows.
An arrow <!-- with no end
`
    .replaceAll("´", "`")
    .trim()
    .split("\n"),
  "DB_PASSWORD=${DB_PASSWORD}",
  "1. Open with <!-- in a.ts\n2. Edit b.ts\n3. Close with --> in c.ts",
  "password:\n  argon2x: true",
  "token: ${{ secrets.TOKEN }}",
  "https://user:${PASS}@host",
  "```html\n<!-- shown -->\n<script>a()</script>\n```",
])("leaves %j", (text) => expect(redact(text)).toEqual({ text, lines: [] }));

test("a run of 8 MiB after what starts a token is masked without running out of stack", () => {
  expect(redact(`eyJ${"a".repeat(8 * 1024 ** 2)}.b.c`).text).toBe("[redacted]");
});

test.each([
  ["a <!-- private --> b `c` <!-- `d` -->", "a  b `c` "],
  ["a\n<!--\nprivate\n\n```\nmore\n```\n-->\nb", "a\n\n\n\n\n\n\n\nb"],
  ["```\na\n```\n<!-- private", "```\na\n```\n"],
  ["[//]: # (private)\n[comment]: <> (private)\n[a]: #b", "\n\n[a]: #b"],
  ['<div hidden>private</div> <span style="display:none">private</span>', " "],
  ["cd /home/sam && PATH=/bin:/Users/sam/bin", "cd ~ && PATH=/bin:~/bin"],
  ["/Users/sam/shop, /home/sam/a, C:\\Users\\sam\\shop and /Users/sam.", "~/shop, ~/a, ~\\shop and ~."],
])("leaves out of %j what is hidden, and whose machine it was", (text, expected) => {
  expect(redact(text)).toMatchObject({ text: expected, lines: [] });
});

test.each([
  [["/home/dev/bin/deploy", "--token", "⟦fake fake⟧", "--dir", "/home/dev/shop/a"]],
  [["mysql", "-u", "app", "-p⟦FakeFake123⟧", "shop"]],
  [["sh", "-c", "mysql -p⟦fakefake⟧ shop"]],
  [["env", "DB_PASS=⟦fake;fake⟧", "npm", "test"]],
  [["curl", "-H", "Cookie: a=⟦fake⟧", "-u", "app:⟦fake⟧"]],
  [["./login", "⟦KnownFake123⟧"]],
  [["mkdir", "-p", "build2024"]],
])("masks the arguments %j", (marked) => {
  const argv = marked.map((word) => word.replace(/[⟦⟧]/g, ""));
  expect(publishableCommands([argv], PLACES, ["Run `mkdir -p build2024`."])[0]).toEqual(
    marked.map((word) => word.replace(/⟦.*⟧/, "[redacted]").replace("/home/dev/shop/", "").replace("/home/dev", "~")),
  );
});
