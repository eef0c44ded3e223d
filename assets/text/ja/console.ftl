### The console's own words, in Japanese. A model wrote it.

## Any screen

console-what-you-pasted = 貼り付けた内容
console-language-name = 日本語
console-list = { $first }、{ $next }
console-sentences = { $first }{ $next }
console-that-is-not-move = このゲームの手ではありません。
console-there-is-nothing = これ以上戻せません。
console-there-is-nothing-to-redo = これ以上進められません。
console-game-has-ended = ゲームは終了しています。
console-reading-tapes = テープを読み込み中…
console-one-of-all = { $number }/{ $all }
console-part-of = { $part }: { $whole }
console-action-up = 上
console-action-down = 下
console-action-left = 左
console-action-right = 右
console-action-act = 決定
console-action-menu = メニュー/戻る
console-action-help = ヘルプ
console-action-new-game = 新ゲーム
console-action-undo = 戻す
console-action-redo = 進める
console-action-hint = ヒント
console-action-rewind = 巻き戻し
console-action-analysis = 解析
console-action-autopilot = オート
console-action-quick-save = 即セーブ
console-action-quick-load = 即ロード
console-action-coach = 検討
console-action-watch = 最初から見る
console-action-mute = 消音
console-action-fullscreen = 全画面
console-action-screenshot = 画面を保存
console-action-quit = 終了
console-action-yes = はい
console-action-no = いいえ
console-action-share = 共有
console-action-challenge = 挑戦状を送る
console-action-paste = 貼り付け
console-action-pause = ポーズ
console-action-restart = やり直す
console-action-options = オプション
console-action-copy-moves = 手順をコピー
console-action-slots = セーブ/ロード
console-action-frame-back = コマ戻し
console-action-frame-on = コマ送り
console-action-step-on = 1歩進める
console-action-faster = 速く
console-action-slower = 遅く
console-action-turn-board = 盤を回す
console-no-formats = このゲームに専用の形式はありません
console-advisor-failed = { $game }の解析が止まりました。ゲームは続けられます。
console-play-again = もう一度？
console-not-a-key = { $name }というキーはありません
console-arrow-key =
    { $key ->
        [Up] ↑
        [Down] ↓
        [Left] ←
        [Right] →
       *[other] { $key }
    }
console-thinking = 考え中…
console-key-clash = { $key }を「{ $one }」と「{ $other }」の両方には使えません
console-there-is-no-action = { $name }という操作はありません
console-too-many-keys = 「{ $name }」のキーは{ $most }個までです
console-person = 人間
console-bot = ボット
console-computer-level-level = CPUレベル{ $level }
console-on = オン
console-off = オフ
console-named-value = { $name } { $value }
console-standard = 標準
console-setting-up = 盤面編集
console-viewer = ビューア
console-variations = 変化
console-library = ライブラリ
console-questions = 確認画面
console-sharing = 共有
console-tools = ツール
console-sound-off = サウンド: オフ
console-sound-on = サウンド: オン
console-pad-plugged = ゲームパッドを接続しました。
console-pad-pulled = ゲームパッドが切断されました。
console-saved-later = { $problem }書き込めるようになり次第、ライブラリに保存します。
console-cannot-mark-help = 中断中のゲームにアシストの印を付けられません: { $cause }。
console-nothing-unfinished = 中断中のゲームはありません。
console-this-tape-is-no = このテープはもうライブラリにありません。
console-cannot-continue = 再開できません: { $problem }（{ $file }）
console-it-has-ended = すでに終了しています
console-it-goes-on = 分岐として続けます（記録対象外）。
console-setting-up-example = 例題を準備中…
console-no-position-was-found = このレッスンの例題が見つかりませんでした。
console-left-out = スキップ: { $only }。
console-several-left-out = { $files }件をスキップしました。1件目: { $first }。
console-warning = 注意: { $warning }
console-cannot-save-tape = テープを{ $file }に保存できません: { $cause }。
console-settings-not-saved = 設定を保存できません。{ $place }: { $cause }
console-option-left-out = { $place }: { $game }のオプションを1つ無視しました: { $cause }。
console-playing-on = { $problem }プレイは続けられます。
console-game-not-saved = 未保存のゲームがあります。再試行中…
console-answers-not-saved = 解答が未保存です。再試行中…
console-copied-board =
    { $kind ->
       *[code] 挑戦状のコードをコピーしました。
        [link] 挑戦状のリンクをコピーしました。
    }
console-copied-moment =
    { $kind ->
       *[code] この場面からのコードをコピーしました。
        [link] この場面からのリンクをコピーしました。
    }
console-copied-game =
    { $kind ->
       *[code] ゲームのコードをコピーしました。
        [link] ゲームのリンクをコピーしました。
    }
console-copied-moves = 手順をコピーしました。
console-cannot-copy-moves = 手順をコピーできません: { $cause }。
console-cannot-save-answers = 解答を保存できません。{ $file }: { $cause }
console-answers-from-future = 時計が戻っていませんか？未来の日付の解答{ $answers }件は、練習に使いません。
console-short-month = { $month }月
console-month-and-year = { $year }年{ $month }
console-month = { $month }月
console-day-and-month = { $month }{ $day }日
console-short-weekday =
    { $weekday ->
       *[0] 月
        [1] 火
        [2] 水
        [3] 木
        [4] 金
        [5] 土
        [6] 日
    }
console-weekday =
    { $weekday ->
       *[0] 月
        [1] 火
        [2] 水
        [3] 木
        [4] 金
        [5] 土
        [6] 日
    }
console-weekday-and-day = { $day }（{ $weekday }）
console-lines =
    { $first }
    { $next }
console-previous-value = 前へ
console-next-value = 次へ
console-cap-space = 空白
console-cap-clear = 消去
console-cancel = やめる
console-done = 完了
console-palette-colour = カラー
console-palette-green = グリーン
console-palette-amber = アンバー
console-palette-contrast = くっきり
console-menu = メニュー
console-back = 戻る
console-choose = 選ぶ
console-change = 変更
console-tape = テープ
console-move = 移動
console-with-shift = Shiftと同時
console-won = 勝利
console-score = スコア
console-time = タイム
console-choosing-game = ゲームを選んでいます…
console-waiting-for-disk = ディスクの応答待ち…
console-assist-hint = ヒント使用
console-assist-analysis = 解析使用
console-assist-autopilot = オート使用
console-assist-solver = アシスト
console-assist-rewind = 巻き戻し
console-assist-quick-save = セーブ使用
console-assist-quick-load = ロード使用
console-assist-take-over = 途中から
console-assist-restart = やり直し
console-assist-edited = 編集済み
console-assist-viewer = テープ再生
console-assist-share = 共有済み
console-assist-speed = 速度変更
console-assist-frame-advance = コマ送り
console-option-unknown = { $name }は{ $game }のオプションではありません
console-option-of-other-mode = { $name }はモード{ $mode }では使えません。別のモードを選んでください
console-level-easy = 初級
console-level-medium = 中級
console-level-hard = 上級
console-fact =
    { $fact ->
        [player] プレイヤー名
        [black] 黒の名前
        [white] 白の名前
        [date] 日付
        [event] 大会名
        [place] 場所
        [program] ソフト名
       *[other] { $fact }
    }
console-facts-pair = { $first }と{ $next }
console-facts-garbled =
    { $count ->
        [1] { $facts }が
       *[other] { $facts }がいずれも
    }UTF-8ではないため、一部の文字を読めません
console-error-at-line = { $line }行目: { $cause }
console-error-pair = { $first }。{ $second }
console-error-no-such =
    { $kind ->
        [deal] { $index }番目の配札はありません（全{ $games }件）
        [layout] { $index }番目の配置はありません（全{ $games }件）
       *[game] { $index }番目のゲームはありません（全{ $games }件）
    }
console-error-too-large =
    { $format ->
        [any] サイズ
        [replay] リプレイ
        [transcript] 棋譜
       *[other] { $format }
    }の上限{ $limit }を超えています
console-option-out-of-range = { $name }は{ $least }から{ $most }の数にしてください（{ $given }は使えません）
console-option-default-out-of-range = { $name }は{ $least }から{ $most }の数にしてください（初期値の{ $default }は使えません）
console-option-unknown-value = { $name }は{ $choices }から選んでください（{ $given }は使えません）
console-option-unreadable = { $name }を読めません: { $cause }
console-points = { $points }点
console-moves = { $moves }手
console-undos =
    { $undos ->
        [0] 「戻す」なし
       *[other] 「戻す」{ $undos }回
    }
console-win = 勝利
console-goal-unknown = 目標にできるのは{ $known }です（{ $given }は使えません）
console-goal-bad-time = { $name }は0:25のように分と秒で書きます（{ $given }は使えません）
console-goal-bad-number = { $name }は整数で書きます（{ $given }は使えません）
console-goal-at-most = { $figure }以下
console-goal-at-least = { $figure }以上
console-goal-within = { $figure }以内
console-goal-repeated = 目標に{ $name }が2回あります
console-goal-win-within = { $time }以内に{ $win }
console-action-share-game = ゲームを共有
console-action-more-keys = キー一覧
console-friends-board = 友だちから届いた盤面です。結果はまだありません。
console-friends-challenge = 友だちからの挑戦状です。同じ盤面で勝負しましょう！

## The shelf

shelf-manual =
    ゲームを選びましょう。ツアーでは、短いステージでメダルを集めながら遊び方を覚えられます。日替わりのチャレンジもあります。

    プレイはすべて「テープ」に自動で残ります。いつやめても、ここから再開できます。

    テープと記録はライブラリにあります。検討すれば、コーチが敗因を教えてくれます。ミスした場面は、「練習」に1手のドリルとして出題されます。

    プレイ中にBackspaceを押し続けると巻き戻せます。巻き戻しやヒントはアシスト扱いで、記録やメダルの対象外になります。
shelf-manual-by-pad =
    ゲームを選びましょう。ツアーでは、短いステージでメダルを集めながら遊び方を覚えられます。日替わりのチャレンジもあります。

    プレイはすべて「テープ」に自動で残ります。いつやめても、ここから再開できます。

    テープと記録はライブラリにあります。検討すれば、コーチが敗因を教えてくれます。ミスした場面は、「練習」に1手のドリルとして出題されます。

    プレイ中は巻き戻しやヒントも使えますが、アシスト扱いで、記録やメダルの対象外になります。
shelf-about-library = これまでのプレイと記録
shelf-manual-by-touch =
    ゲームをタップしましょう。ツアーでは、短いステージでメダルを集めながら遊び方を覚えられます。日替わりのチャレンジもあります。

    プレイはすべて「テープ」に自動で残ります。いつやめても、ここから再開できます。

    テープと記録はライブラリにあります。検討すれば、コーチが敗因を教えてくれます。ミスした場面は、「練習」に1手のドリルとして出題されます。

    ボタンのない操作は「ヘルプ」から選べます。ヒントや巻き戻しを使うと、記録やメダルの対象外になります。
shelf-about-practice = レッスンと、自分のミスの復習
shelf-drills-due = 復習{ $due }問
shelf-about-progress = 成績のグラフと弱点
shelf-about-opening = 保存したゲームや他ソフトのデータ
shelf-about-settings = サウンド・画面・操作・言語
shelf-motto = 遊んで、敗因を知って、友だちと勝負
shelf-continue-button = ▶ つづき
shelf-library = ライブラリ
shelf-practice = 練習
shelf-progress = 成績
shelf-open = 開く
shelf-settings = 設定
shelf-play-at-once = すぐ遊ぶ
shelf-continue-game = つづきから
shelf-open-copied-game = 貼り付けて開く
shelf-play = 遊ぶ
shelf-tour = ツアー { $done }/{ $stages }
shelf-dailies-reading = 今日のデイリー:{ " " }

attract-message = デモプレイ中。何かキーを押してください
attract-message-by-touch = デモプレイ中。タップでスタート

## Starting a game

options-bad-number = が正しくありません: { $cause }
options-bad-seed = は0から{ $most }の数にしてください
options-preset = レベル
options-custom = カスタム
options-numbering = 番号の方式
options-number = 番号
options-seed = ゲーム番号
options-random = ランダム
options-about-preset = 初級から上級までの定番サイズ
options-about-numbering = 他のソフトと同じ番号のゲームで遊びます（記録対象外）
options-about-seed = 番号とオプションが同じなら、だれでも同じゲームになります
options-about-setting-up = 好きな局面から始めます（記録対象外）
options-about-inverse = 右で上げ、左で下げます
options-no-record-yet = このオプションの記録はまだありません
options-type-number = 数字を入力してください。
options-best = ベスト{ $name } { $value }
options-counts = { $played }戦{ $won }勝（{ $share }）
options-start = スタート
options-set-up-position = 盤面を編集

setting-up-nobody-could-move = この局面では、どちらも打てません。
setting-up-play-from-here = ここから開始
setting-up-setting-up = 盤面編集

calendar-manual =
    チャレンジは1日1つで、全員共通です。目標は、月曜から日曜にかけて難しくなります。達成した日にはチェック、遊んだ日には点が付きます。

    その日のうちに遊べば、勝っても負けても連続日数が伸びます。逃した日もあとから遊べますが、「後日」の印が付き、連続日数はつながりません。

    その日の結果になるのは、最初に終えたゲームです。結果は、ネタバレのない数行の文章でコピーできます。
calendar-late = 後日
calendar-not-played-yet = まだ遊んでいません。
calendar-missed = 今からでも遊べます（「後日」扱い）。
calendar-time = タイム{ $time }
calendar-played-late = 後日プレイ
calendar-daily-challenge = デイリー
calendar-in-a-row =
    { $streak ->
       *[other] 日連続
    }
calendar-best-streak = 最長{ $days }日連続
calendar-days-played = 通算{ $days }日
calendar-result-is-copied = 結果をコピーしました。
calendar-copy-result = 結果コピー
calendar-another-month = 月を変える
calendar-play-that-day = その日を遊ぶ
calendar-play = 遊ぶ
calendar-continue = つづき
calendar-play-again = もう一度
calendar-daily-challenge-title = デイリー
calendar-goal = 目標: { $words }

tour-bad-signature = ステージは'beepcade stage { $version }'で始めます（{ $given }は使えません）
tour-not-utf-8 = この行はUTF-8ではありません
tour-no-value = { $name }に値がありません
tour-lacks = ステージに{ $name }の行がありません
tour-no-drawing = このゲームでは盤面を描けません
tour-against-drawing = { $name }が盤面と合いません
tour-unknown-lesson = レッスンは{ $known }から選びます（{ $given }は使えません）
tour-manual =
    ツアーでは、ステージごとに1つずつコツを覚えます。どのステージも、好きな順番で何度でも遊べます。

    目標を達成すると銅メダル。銀と金には、条件が1つずつ加わります。ヒントなどのアシストを使うと、メダルはもらえません。

    道の途中にある本はレッスンです。ドリルで腕試しもできます。

    行き詰まったら、お手本を見てみましょう。ペナルティはありません。
tour-show-me = お手本
tour-along-the-path = 道を進む
tour-play = 遊ぶ
tour-stage-of = ステージ{ $number }/{ $stages }
tour-won = ✓ 獲得
tour-a-lesson = レッスン
tour-about-lesson = 例題を見て、ドリルで腕試し。飛ばしてもかまいません。
tour-damaged = このステージは壊れています。ほかのステージは遊べます。
tour-learn = 学ぶ
tour-title = ツアー
tour-proof-of-other-board = 別の盤面のゲームです
tour-proof-is-no-gold = 金メダルに届いていません

lobby-tour = ツアー
lobby-daily = デイリー
lobby-race = ベストに挑戦
lobby-about-continuing = 中断したところから再開します。
lobby-tour-status = { $done }/{ $stages }クリア
lobby-about-tour = まずはここから！短いステージで基本から上級技まで。メダルは金・銀・銅。
lobby-about-play = 好きなオプションで遊びます。アシストなしなら記録に残ります。
lobby-play = フリープレイ
lobby-about-race = 自己ベストと同じ盤面で、更新をめざします。
lobby-about-options = フリープレイの条件を選びます。
lobby-about-daily = 1日1つ、全員共通のチャレンジです。
lobby-streak = { $days }日連続でプレイ中です。

sharing-about-challenge = 友だちが同じ盤面で、この結果に挑みます。
sharing-about-game = 友だちがこのプレイを、コーチの解説付きで見られます。
sharing-about-moves = 他のソフトで読める、手順のテキストです。
sharing-title = 共有
sharing-about-code = コードをコピーします。友だちのbeepcadeに貼り付けると開けます。
sharing-about-link = リンクをコピーします。友だちはブラウザで開けます。
sharing-about-link-by-touch = リンクを作ります。友だちはブラウザで開けます。
sharing-copy = コピー

## A game in play

play-analysis-off = 解析: オフ
play-kept-in-library = 分岐としてライブラリに残しました。
play-it-is-being-kept = 保存しています。
play-autopilot-on = オート: オン。操作すると手動に戻ります。
play-autopilot-off = オート: オフ
play-loaded-slot = スロット{ $slot }をロードしました。
play-heading-with-reason = { $heading }: { $reason }
play-along-the-line = 正解の手順（{ $moves }/{ $all }手）
play-repeats = （同様の場面があと{ $times }回）
play-there-was-better = ここにはもっと良い手がありました。探してみましょう。答えも見られます。
play-let-go = 離すと、ここから再開します。
play-steer-to-start = 方向キーでスタート
play-steer-to-start-by-touch = スワイプでスタート
play-off-it-goes = スタート！
play-autopilot-is-on = オート
play-analysing = 解析中…
play-variation = 変化
play-there-is-no-move = 戻せる手がありません。
play-this-game-has-reached = テープの上限に達したため、これ以上続けられません。
play-not-in-this-game = ここでは使えません。
play-seed-reading = ゲーム番号:
play-finished = ゲーム終了
play-paused = ポーズ
play-daily-challenge = デイリー
play-resume = 再開
play-result = 結果
play-saved-in-slot = スロット{ $slot }にセーブしました。
play-cannot-save-slot = { $file }を保存できません: { $cause }。
play-slot-is-empty = スロット{ $slot }は空です。
play-best = ベスト{ $best }
play-total = 通算{ $total }
play-best-beaten = ★ 更新！前回{ $best }
play-first-win = ★ 初勝利
play-games-played = { $games }戦目
play-streak = { $games }連勝
play-share-won = 勝率{ $share }
play-remarks = { $first }  { $next }
play-no-record-short = 記録外
play-no-record = 記録外: { $why }
play-speed = 速度{ $speed }
play-frame-with-move = { $frame }コマ目、{ $played }
play-frame = { $frame }コマ目
play-your-try = あなたの手
play-right = 正解！
play-not-yet = 残念
play-deciding-moment = 勝負の分かれ目
play-mistake = ミス
play-well-played = 好手
play-guess = 運任せ
play-bad-luck = 不運
play-hindsight-by-hidden-cards = 結果論（裏向きのカード次第）
play-note = メモ
play-play-line = 手順を見る
play-next-move = 次の手
play-hide-answer = 隠す
play-move-back = 前の手
play-more = 続き
play-back-move = 1手戻す
play-analysis = 解析
play-to-game = 本譜へ
play-not-in-drill = ドリル中は使えません。
play-settings = 設定
play-frame-label = コマ
play-frame-back = コマ戻し
play-step = 1歩
play-play-on = 再開
play-not-while-you-try = 再挑戦中は使えません。
play-not-in-variation = 変化では使えません。
play-a-stage = ステージ
play-goal = 目標: { $words }
play-daily-goal = デイリー: { $words }
play-own-name = 自分に挑戦
play-own-goal = 自己ベスト: { $result }
play-friend-name = 友だちの挑戦状
play-friend-goal = 友だちの結果: { $result }
play-short-goal = 目標{ $short }
play-medal-demand = { $medal }: { $words }
play-two-results = { $own } 対 { $other }
play-gold = 金メダル！
play-silver = 銀メダル！
play-bronze = 銅メダル！
play-goal-missed = 目標ならず
play-no-medal = クリア（メダルなし）
play-daily-met = デイリー達成！
play-tied = 引き分け！
play-tip-costs-medal = ヒント(メダルなし)
play-own-beaten = ベスト更新！
play-own-missed = 更新ならず
play-friend-beaten = 友だちに勝利！
play-friend-missed = 友だちの勝ち
play-for-next-medal = 次は{ $demand }
play-with-advantage = アシスト: { $how }
play-own-was-assisted = 前回はアシストありでした
play-friend-was-assisted = 友だちはアシストありか、盤面を経験済み
play-win-in = { $figure }で勝利
play-no-medal-for = メダルなし: { $how }
play-helped = アシスト: { $how }
play-friends-progress = 友だち: { $progress }
play-own-progress = 前回: { $progress }
play-go-on = ツアーを続ける？
play-try-again = もう一度？
play-again = もう一度
play-leave = ゲームをやめる
play-more-entries = その他 ▶
play-other-stage = 別のステージ
play-frame-by-frame = コマ送り
play-first-win-title = 初勝利！
play-record-title = 新記録！
play-best-was = 前のベストは{ $best }

question-sharing = コピーがあれば、ソルバーで答えを調べられます。
question-slowing = ゲームの進みが遅くなります。
question-loading = ロードすると、先の展開を試せてしまいます。
question-viewing = 検討すると、コーチから手がかりを得られます。
question-title = アシストを使う？
question-text =
    ゲームはまだ途中です。{ $reason }

    プレイは続けられますが、記録やメダルの対象外になります。
question-go-ahead = 使う
question-keep-record = 使わない

slots-contents = { $result }、{ $time }: { $variant }
slots-title = セーブ/ロード
slots-in-use = スロット{ $slot }を使用中
slots-empty = 空き
slots-damaged = 破損
slots-save = セーブ
slots-load = ロード
slots-replace = 上書き

unsaved-games = 未保存のゲーム{ $games }件
unsaved-answers = 解答が未保存です
unsaved-spare = データは一時ファイルにしかなく、消えるおそれがあります。
unsaved-text =
    { $problem }

    問題が解消されると、自動で保存して終了します。
unsaved-quit-anyway = 終了する？
unsaved-quit-without-saving = 保存せずに終了
unsaved-stay = 戻る

help-keys-can-be-clicked = 一覧のキーはクリックでも使えます。
help-no-key = なし
help-all-actions = 操作一覧
help-first-sheet = 最初のページ

## The viewer

viewer-idle-time-is-skipped = 待ち時間を飛ばします。
viewer-idle-time-is-played = 待ち時間も再生します。
viewer-manual =
    テープはゲームをそっくりそのまま再現します。タイムラインをドラッグすると、好きな場面へ移れます。

    検討では、コーチがまず重要な3つの場面を取り上げます。Enterで再挑戦、下キーで答えとその後の手順を見られます。

    正確度は、最善手にどれだけ近かったかを表します。「この盤面に挑戦」では、同じゲームを最初から遊んで、この結果に挑みます。

    停止中に盤面をクリックすると別の手を試せて、そこから続きも遊べます。分かれ道には緑の矢印が付きます。
viewer-manual-by-pad =
    テープはゲームをそっくりそのまま再現します。左右で1手ずつ動かせます。

    検討では、コーチがまず重要な3つの場面を取り上げます。Aで再挑戦、下で答えとその後の手順を見られます。

    正確度は、最善手にどれだけ近かったかを表します。「この盤面に挑戦」では、同じゲームを最初から遊んで、この結果に挑みます。

    どの場面からでも、別の手を試したり続きを遊んだりできます。分かれ道には緑の矢印が付きます。
viewer-action-play = 再生・停止
viewer-manual-by-touch =
    テープはゲームをそっくりそのまま再現します。タイムラインをドラッグすると、好きな場面へ移れます。

    検討では、コーチがまず重要な3つの場面を取り上げます。再挑戦しても、答えとその後の手順を見てもかまいません。

    正確度は、最善手にどれだけ近かったかを表します。「挑戦」では、同じゲームを最初から遊んで、この結果に挑みます。

    停止中に盤面をタップすると別の手を試せて、そこから続きも遊べます。分かれ道には緑の矢印が付きます。
viewer-action-to-start = 最初へ
viewer-action-to-end = 最後へ
viewer-action-skip-idle = 待ちを飛ばす
viewer-action-hide-controls = 操作パネル
viewer-action-take-over = ここから遊ぶ
viewer-action-next-finding = 次の場面
viewer-action-last-finding = 前の場面
viewer-action-fork = 次の分岐
viewer-action-race = この盤面に挑戦
viewer-action-save-gif = GIFで保存
viewer-action-save-video = 動画で保存
viewer-action-save-wav = WAVで保存
viewer-action-go-to = 時間を指定
viewer-action-bookmark = しおり
viewer-action-next-bookmark = 次のしおり
viewer-action-clip-start = クリップの始点
viewer-action-clip-end = クリップの終点
viewer-action-variation = 変化を試す
viewer-action-keep-variation = 残す
viewer-title = ビューア
viewer-find-better-move = もっと良い手を探そう
viewer-coach-at-work = ゲームを検討中…
viewer-still-thinking = 検討中
viewer-nothing-in-game = このゲームに気になる場面はありません。
viewer-nothing-here = ここに気になる点はありません。
viewer-review-is-empty = 気になる場面はありません。
viewer-review-summary = 正確度{ $accuracy }%。{ $text }
viewer-whole-game = 総評
viewer-coach = コーチ
viewer-accuracy = 正確度{ $accuracy }%
viewer-at-frame = { $time }  { $frame }コマ目
viewer-at-start = { $time }  開始時
viewer-no-moves = 手なし
viewer-too-many-bookmarks = しおりは1本に{ $most }個までです。
viewer-bookmark-set = しおりを付けました。
viewer-bookmark-taken-away = しおりを外しました。
viewer-bookmark-not-saved = しおりを保存できません。{ $problem }
viewer-damaged-tape = テープが壊れています: { $cause }。
viewer-go-to-heading = 時間（例 1:30）かコマ番号
viewer-tape-ends-before-that = テープはそこまでありません。
viewer-type-time-such = 1:30や12.5のような時間か、コマ番号を入力してください。
viewer-no-fork = このテープに分岐はありません。
viewer-no-bookmark = しおりはまだありません。
viewer-no-coach-yet = まだ検討していません。
viewer-saving = 保存中…
viewer-move-back-or-on = 前の手・次の手
viewer-ten-seconds = 10秒ずつ
viewer-frame-back-or-on = コマ戻し・送り
viewer-start-end = 最初・最後へ
viewer-speed-or-line = 速度・正解の手順
viewer-take-over-try-again = 続きを遊ぶ・再挑戦
viewer-to-fork-or-over = 分岐へ・切り替え
viewer-try-again = 再挑戦
viewer-hindsight = 結果論
viewer-play-on = 続きから
viewer-back-one-move = 1手戻す
viewer-back-one-frame = コマ戻し
viewer-play-or-pause = 再生・停止
viewer-on-one-frame = コマ送り
viewer-on-one-move = 1手進める
viewer-slower = 遅く
viewer-faster = 速く
viewer-idle = 待ち
viewer-skip-idle-time = 待ちを飛ばす
viewer-go-to-time = 時間かコマを指定
viewer-mark = 印
viewer-set-bookmark-or-take = しおりを付ける・外す
viewer-next-bookmark = 次のしおり
viewer-clip-starts-here = クリップの始点（ループ再生）
viewer-clip-ends-here = クリップの終点
viewer-save-clip-or-all = クリップか全体をGIFで保存
viewer-save-clip-as-video = クリップか全体を動画で保存
viewer-take-over = ここから遊ぶ
viewer-play = 再生
viewer-finding = 場面
viewer-other-way = 別の道
viewer-fork = 分岐
viewer-more = 詳細
viewer-race-short = 挑戦
viewer-less = 簡易

## The library

library-action-continue = つづき
library-action-keep = 保護
library-action-delete = 削除
library-action-branches = 分岐
library-action-save-all = バックアップ
library-action-records = 記録
library-action-search = 検索
library-action-filter = 絞り込み
library-action-order = 並び
library-action-mark = 選択
library-action-mark-all = 全選択
library-action-title = 題名
library-action-note = メモ
library-action-export = 書出し
library-tape-is-left = テープは変更していません: { $cause }。
library-tapes-are-left = { $all }本中{ $failed }本は変更していません。1本目: { $cause }。
library-there-is-no-deletion = 取り消せる削除はありません。
library-deleted = { $tapes }本削除しました。
library-brought-back = { $tapes }本を元に戻しました。
library-filter-any = すべて
library-filter-won = 勝ち
library-filter-lost = 負け
library-filter-unfinished = 中断中
library-filter-barely-begun = 数手だけ
library-filter-kept = 保護中
library-hidden-reading = 数手だけ:
library-marked-reading = 選択:
library-none-found = 該当するテープはありません。
library-empty = テープはまだありません。
library-how-to-type = 入力するか文字をクリック。Enterで完了
library-how-to-type-by-pad = 文字を選び、最後に「完了」
library-how-to-type-by-touch = 入力して「完了」をタップ
library-all-games = 全ゲーム
library-records-button = ★ 記録とトップ10
library-has-ended = 終了したゲームです。再生すれば、好きな場面から続きを遊べます。
library-no-branches = このゲームに分岐はありません。
library-counts-in-records = 記録の対象
library-seed-and-time = ゲーム番号{ $seed }、{ $time }
library-title = ライブラリ
library-manual =
    1手でも進めたゲームは、すべてここにあります。すぐやめたものは「数手だけ」に、分岐は元のゲームの下にまとまります。

    ゲーム名、結果、日付、オプション、題名、メモで検索できます。例: 上級 勝ち 2026-12、since:2026-06 until:2026-08

    テープを選択すると、まとめて保護・書き出し・削除ができます。保護したテープには星が付き、削除されません。削除は30日間（遊んだ日だけ数えます）取り消せます。

    記録の対象は、初めて見る盤面を、このbeepcadeで最初からアシストなしで遊んだゲームです。
library-search-heading = ゲーム名・結果・日付などで検索
library-is-damaged = 壊れたテープは変更できません。
library-kept-tape-cannot-be = 保護中のテープは削除できません。先に星を外してください。
library-delete-question =
    { $tapes ->
        [1] このテープを削除する？
       *[other] { $tapes }本を削除する？
    }
library-cuts-streak = デイリーの{ $days }日連続が途切れます
library-holds-record =
    { $tapes ->
        [1] { $record }の記録も消えます
       *[other] うち1本にある{ $record }の記録も消えます
    }
library-can-be-undone = あとで取り消せます
library-kept-ones-stay = 保護中のものは残ります。取り消しも可能です
library-damaged-tape = 壊れたテープ
library-date-and-standing = { $date }  { $standing }
library-branch-from = → { $time }から
library-watch = 再生
library-tape-game = テープ・ゲーム
library-show-fold-branches = 分岐を開く・閉じる
library-undo-deletion = 削除を取り消す
library-leave-it = やめる
library-unkeep = 解除
library-unmark = 外す
library-title-for-this-tape = テープの題名
library-note-on-this-tape = テープのメモ

records-title = 記録
records-manual =
    オプションの組み合わせごとに、最近遊んだ順で並びます。数字を選ぶとトップ10が開き、そこからテープを再生できます。

    対象は、初めて見る盤面を、このbeepcadeで最初からアシストなしで遊んだゲームです。途中で新しいゲームに移ったものは、勝てなかったゲームとして数えます。
records-games = 回数
records-won = 勝率
records-streak = 連勝
records-counts = { $games }戦  勝率{ $won }  連勝{ $streak }
records-none-yet = まだありません。
records-top-ten-by = { $ranking }トップ10: { $variant }
records-none-counts = 記録はまだありません。
records-streak-legend = 連勝: 現在/最高
records-top-ten = トップ10
records-watch = 再生
records-more = 次へ ▶
records-tapes = テープ一覧
records-tapes-label = テープ

picker-title = 開く
picker-manual =
    テープ、共有コードを書いたファイル、他のソフトの棋譜やリプレイ、ライブラリのバックアップを開けます。

    コード、リンク、棋譜、配札は、どの画面でも貼り付けられます。
picker-more = { $sheet }/{ $sheets } 次へ ▶
picker-folder-above = ↑ 上のフォルダへ
picker-open = 開く

collection-title = 開く
collection-manual = このファイルには複数のゲームがあります。1つ選ぶと、再生したりコーチの解説を見たりできます。
collection-bad-game = { $index }番目: { $cause }
collection-games = 全{ $games }件
collection-another-sheet = ページ送り
collection-tenth-of-file = 全体の1割ずつ
collection-watch = 再生
collection-earlier = 前へ
collection-later = 次へ

## Practice and progress

practice-this-example = この例題
practice-title = 練習
practice-manual =
    コーチがゲームを見直して、明らかに良い手があったミスをドリルにします。十分に良い手なら、どれでも正解です。

    間違えたりヒントを使ったりしたドリルは、翌日また出ます。正解すると3日後、7日後、16日後、35日後と間隔が空き、盤面の向きを変えて出ることもあります。

    レッスンではコツを1つずつ解説します。ドリルは無限にあり、正解するほど難しくなります。一度解いたレッスンも復習に加わります。

    ドリルは記録の対象になりません。
practice-are-due =
    { $due ->
       *[other] 問の復習
    }
practice-all-done =
    { $days ->
        [0] 復習完了！今日また出題されます。
        [1] 復習完了！次は明日です。
       *[other] 復習完了！次は{ $days }日後です。
    }
practice-none-yet = 実戦のミスがドリルになります。レッスンから始めてもOK！
practice-all-own = すべて実戦からの出題です。
practice-some-own = 実戦から{ $own }問、レッスンから{ $others }問。
practice-backlog = コーチの検討待ちが{ $games }件あります。
practice-gone = テープのない{ $drills }問は飛ばしました。
practice-about-progress = グラフと弱点
practice-lessons-of = { $game }のレッスン
practice-about-stars = 初級・中級・上級で星が1つずつ
practice-no-drill-is-due = 今は復習する問題がありません。レッスンをどうぞ。
practice-passed-over = ドリルを1問飛ばしました。{ $problem }
practice-your-game = 実戦から
practice-drill-number = 第{ $number }問
practice-game-is-replayed = 元のゲームを再現しています。
practice-answer = 答え
practice-setting-up = 準備中…
practice-right-with-tip = ヒントを使ったので、明日また出ます。
practice-due-in =
    { $days ->
        [0] 今日復習
        [1] 明日復習
       *[other] { $days }日後に復習
    }
practice-what-you-have-learnt = 今回のまとめ
practice-score = { $answered }問中{ $right }問正解
practice-to-go = ▶ 残り{ $due }問
practice-try-it-yourself = 解いてみる
practice-lesson = レッスン
practice-more-on-this-example = この例題の解説
practice-rules = ルール
practice-start-sitting = ▶ 復習を始める
practice-your-progress = 成績を見る
practice-choose-or-go-on = 選ぶ・次へ
practice-tip-or-answer = ヒント・答え
practice-try-drill-again = 解き直す
practice-play-line = 答えの手順を見る
practice-end = 終了
practice-try-again = 解き直す
practice-answer-label = 答え
practice-its-lesson = レッスン

progress-title = 成績
progress-manual =
    グラフには、記録の対象になったゲームがオプション別に出ます。点1つが1ゲームで、塗りつぶした点は勝ちです。線は移動平均、タブの数字は全体の平均です。

    点を選ぶと、そのテープをコーチと検討できます。

    グラフの下は、損失の大きかったミスの原因です（全オプション共通）。選ぶとレッスンとドリルが開き、自分のミスから先に出題されます。
progress-no-drills-yet = ドリル未挑戦
progress-drills-right = ドリル{ $right }/{ $answered }問正解
progress-no-games = アシストなしで遊ぶとグラフが出ます。
progress-no-figure = この項目のデータはまだありません。
progress-chart = グラフ
progress-costs = あなたの弱点
progress-no-mistakes = ミスはまだ見つかっていません。
progress-times = { $times }回
progress-about-line = 線は直近{ $games }ゲームの平均です
progress-show = 表示
progress-game-result = { $date }: { $result }
progress-game-figure = { $date }: { $verdict }、{ $name } { $value }
progress-open = 開く
progress-cost = ミス{ $mistakes }回、{ $drills }
progress-drill = 練習
progress-play = 遊ぶ
progress-games = { $games }戦、{ $drills }
progress-change = 変更
progress-backlog-reading = 検討待ち:
progress-no-games-yet = 未プレイ
progress-drills-heading = ドリル
progress-none-yet = まだなし
progress-accuracy = 正確度
progress-weeks = 4週間
progress-months = 6か月
progress-all-time = 全期間
progress-leap-along-chart = グラフを大きく移動

## Settings

settings-all-keys-are-usual = キーを初期設定に戻しました。
settings-console = 全体
settings-use-of-key = { $screen }の「{ $meaning }」
settings-other-use = { $first }と{ $next }
settings-key-is-lost = { $lost }への{ $key }の割り当てを外しました。
settings-keys-of = { $screen }のキー
settings-press-key = キーを押す
settings-press-button = ボタンを押す
settings-on-to-keys-of = { $screen }のキー ▶
settings-press-key-for = 「{ $meaning }」のキーを押してください。
settings-press-button-for = 「{ $meaning }」のボタンを押してください。
settings-title = 設定
settings-manual =
    設定はすぐに反映され、settings.tomlに保存されます。このファイルは直接編集もできます。

    どの設定も、テープの内容には影響しません。

    「動きを減らす」では、アニメーションとホーム画面のデモを止めます。

    矢印キー、hjkl、Enter、Escの働きは変わりません。同じ操作に別のキーを割り当てると、どちらも使えます。
settings-volume = 音量
settings-manual-by-touch =
    設定はすぐに反映され、このブラウザに保存されます。矢印をタップして変更します。

    どの設定も、テープの内容には影響しません。

    「動きを減らす」では、アニメーションとホーム画面のデモを止めます。
settings-scale = 倍率
settings-palette = 配色
settings-scanlines = 走査線（×2以上）
settings-reduced-motion = 動きを減らす
settings-deck = 4色カード
settings-language = 言語 / Language
settings-automatic = 自動
settings-games = ゲーム
settings-of-game = { $game }: { $name }
settings-all-back-to-usual = すべて初期設定に戻す
settings-games-own-settings = ゲーム別の設定
settings-key-bindings = キーとパッド

## Tapes and files

tape-code-several = 共有コードが複数あります
tape-code-too-large = 共有コードを展開すると、テープの上限{ $limit }を超えます
tape-code-cut-short = 共有コードが途切れているか、間違っています。全体をコピーし直してください
tape-code-mistyped = 共有コードが間違っています。コピーし直してください
tape-import-empty = 中身が空です
tape-import-unknown-format = beepcadeで読める形式ではありません
tape-import-option-clash = { $name }が{ $own }なので、{ $given }は指定できません
tape-import-too-long = テープの上限（24時間、64 MiB）を超えています
tape-code-damaged = 共有コードが間違っているか、テープが壊れています: { $cause }
tape-line-cut-off = 最後の行は途切れていたため、無視しました
tape-line-garbled = この行はUTF-8ではないため、一部の文字を読めません
tape-empty = 中身が空で、テープではありません
tape-line-too-long = 行が上限の{ $max_line_bytes }バイトを超えています
tape-line-after-end = 'end'のあとにはコメントしか書けません
tape-name-repeated = { $name }は{ $line }行目ですでに指定されています
tape-header-too-long = ヘッダーが上限の{ $max_header_lines }行を超えています
tape-no-game = ヘッダーに'game'がありません
tape-unknown-game = gameは{ $known }から選びます（{ $given }は使えません）
tape-bad-seed = seedは0から{ $most }の数です（{ $given }は使えません）
tape-unknown-name = { $name }は{ $game }のテープにない項目です
tape-bad-frame = { $given }はコマ番号ではありません
tape-frame-too-late = { $frame }コマ目は上限の24時間を超えています
tape-frames-decrease = { $before }コマ目のあとに{ $frame }コマ目があり、順序が逆です
tape-bad-action = { $action }を読めません: { $cause }
tape-bad-signature = テープではありません（'beepcade { $format_version }'で始まっていません）
tape-newer = バージョン{ $version }の形式は、このbeepcade（{ $format_version }に対応）では読めません
tape-no-action = コマ番号のあとに操作がありません
tape-bad-end = endの行には何も続けられません
tape-bad-assist = assistにはhintなどの種類が必要です
tape-bad-check = checkには16進数16桁が必要です
tape-check-failed = { $frame }コマ目のチェックが合いません（{ $good }コマ目までは正常です）
tape-first-check-failed = { $frame }コマ目にある最初のチェックが合いません
tape-bronze = 銅
tape-silver = 銀
tape-gold = 金
tape-challenge-damaged = チャレンジが壊れています: { $cause }
tape-challenge-version = 読めるのはバージョン{ $known }で、{ $given }は読めません
tape-challenge-lacks = { $name }がありません
tape-challenge-against = 相手はstage、daily、own、friendから選びます（{ $given }は使えません）

store-its-game-is-being = プレイ中のため、題名・メモ・しおりはゲームを離れるまで反映できません
store-exclusion-imported = 取り込み
store-exclusion-attempt = 再挑戦
store-exclusion-variation = 変化
store-exclusion-no-person = 自動対戦
store-exclusion-set-position = 指定局面
store-exclusion-seen-before = 既知の盤面
store-exclusion-copy = コピー
store-exclusion-fork = 分岐
store-verdict-dead-end = 手詰まり
store-verdict-unfinished = 中断中
store-verdict-won = 勝ち
store-verdict-lost = 負け
store-verdict-drawn = 引き分け
store-no-date = 日付なし
store-summary =
    { $verdict ->
        [won] 勝ち
        [lost] 負け
        [drawn] 引き分け
        [ended] 終了
        [dead-end] 手詰まり
       *[unfinished] 中断中
    }{ $form ->
        [words] { " " }{ $result }
       *[figures] { " " }{ $result }
    }
store-answer-too-short = 項目が足りません
store-answer-bad-time = { $word }は日時ではありません
store-answer-bad-result = { $word }は'right'でも'wrong'でもありません
store-answer-bad-frame = { $word }はコマ番号ではありません
store-answer-bad-level = { $word }はeasy、medium、hardのどれでもありません
store-answer-bad-source = 'tape FRAME ID'か'lesson LEVEL'で終わっていません
store-passed-over = { $problem }。この部分は飛ばします。
store-answers-bad-version = バージョン{ $version }は、このbeepcadeでは読めません
store-bad-signature = '{ $signature }'で始まっていません
store-backup-answers = 解答
store-backup-bookmarks = しおり
store-backup-settings = 設定（次の起動から）
store-backup-slots = スロット
store-backup-added = ライブラリに{ $added }本追加しました（{ $present }本は登録済み）。
store-backup-furthered = { $games }件を最新の状態にしました。
store-backup-also-added = { $kinds }も追加しました。
store-backup-unpacks-too-large = 展開すると上限の{ $limit }を超えます
store-backup-newer = { $signature }は新しい形式で、このbeepcadeでは読めません
store-backup-bad-signature = { $signature_file }に'{ $signature }'とバージョンがありません
store-backup-file-too-large = 上限の{ $limit }を超えています
store-backup-file-damaged = 壊れています
store-backup-stray-file = ライブラリのファイルではありません
store-backup-cannot-write = { $folder }に書き込めません: { $cause }
store-backup-too-deep = 階層が深すぎます
store-backup-too-large = バックアップの上限は{ $packed }、展開後{ $unpacked }です
store-bookmark-bad-frame = { $word }はコマ数ではありません
store-too-many-bookmarks = しおりは1本に{ $most }個までです
store-boast-result = { $verdict }: { $result }
store-boast-result-and-time = { $verdict }: { $result }、タイム{ $time }
store-boast-late = 後日プレイ
store-boast-streak = { $days }日連続
store-boast-no-record = { $streak }（{ $why }）
store-record-streak = 連勝
store-exported = 保存しました: { $file }
store-cannot-export = { $folder }に保存できません: { $cause }
store-in-file = { $file }: { $problem }
store-system-error =
    { $kind ->
        [NotFound] 見つかりません
        [PermissionDenied] アクセス権がありません
        [StorageFull] 空き容量がありません
        [QuotaExceeded] 容量の割り当てを超えています
        [ReadOnlyFilesystem] 読み取り専用です
        [AlreadyExists] すでにあります
        [NotADirectory] フォルダではありません
        [IsADirectory] フォルダです
        [AddrInUse] アドレスが使用中です
        [AddrNotAvailable] このアドレスは使えません
        [ConnectionRefused] 接続を拒否されました
        [TimedOut] 応答がありません
       *[other] { $words }
    }
store-in-use = 別のbeepcadeでプレイ中です
store-cache-damaged = { $file }が壊れています。削除すると作り直されます。
store-order-newest = 新しい順
store-order-oldest = 古い順
store-order-game = ゲーム順
store-order-options = 条件順
store-order-result = 結果順
store-order-title = 題名順
store-setting-out-of-range = 0から{ $most }の数にしてください（{ $value }は使えません）
store-settings-too-large = { $limit }を超えています
store-unknown-preference = { $game }に{ $name }という設定はありません
store-setting-left-out = { $name }は無視しました: { $cause }
store-exclusion-stage = ステージ
store-exclusion-match = 対戦
store-board-seen-before = 見たことのある盤面
store-gold-medal = 金メダル
store-silver-medal = 銀メダル
store-bronze-medal = 銅メダル
store-stage-missed = ステージ失敗
store-stage-done = クリア
store-daily-missed = デイリー未達成
store-daily-met = デイリー達成
store-own-beaten = ベスト更新
store-own-tied = ベストと同じ
store-own-missed = 更新ならず
store-friend-beaten = 友だちに勝ち
store-friend-tied = 友だちと互角
store-friend-missed = 友だちに負け
store-record-medal = メダル

export-cancelled = 中止しました
export-wav-too-long = WAVファイルは12時間までです。--fromと--toで範囲を選んでください
export-no-ffmpeg = 動画にはffmpegが必要ですが、PATHにありません。GIFなら保存できます
export-ffmpeg-failed = ffmpegが失敗しました: { $cause }
export-no-scratch = 動画には{ $folder }に一時ファイルが必要です: { $cause }

## The window and the browser

host-clipboard-unusable = クリップボードを使えません: { $cause }
host-nothing-to-paste = 貼り付けるテキストがありません。
host-file-too-large = 上限の{ $limit }を超えています
host-no-sound-device = 音声デバイスがないため、音は出ません。
host-sound-device-failed = 音声デバイスが止まったため、音は出ません。
host-its-name-is-not = 名前がUTF-8ではありません

web-the-link = リンク
web-file-too-large = { $name }: 上限の{ $limit }を超えています
web-file-unreadable = { $name }: { $cause }
web-task-failed = 処理を完了できませんでした。メモリ不足かもしれません。
web-storage-full = 容量不足です。ライブラリのCtrl+Sでバックアップを。
web-storage-full-by-touch = 容量不足です。ライブラリでバックアップできます。
web-storage-blocked = 保存不可です。ライブラリのCtrl+Sでバックアップを。
web-storage-blocked-by-touch = 保存できません。ライブラリでバックアップできます。
web-storage-cleared = 保存データが消去されました。このタブから書き戻します。
web-not-offline = この環境ではオフラインで使えません。
web-no-advisors = 本体の残りのダウンロードを待っています...
web-full-screen-refused = ブラウザが全画面表示を拒否しました。
web-copy-by-hand = コピーしてください:
web-paste-by-hand = コード、リンク、棋譜を貼り付け:
web-done = 完了
web-shared = 共有しました。
web-actions = 操作
