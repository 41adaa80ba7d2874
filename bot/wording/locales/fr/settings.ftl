preferences-title = ### Tes préférences
preference-calls = **Me mentionner à mon tour**
    .short = Quand te mentionner
calls-when-away = Si j’ai la tête ailleurs
    .about = Seulement si tu n’as rien touché depuis un moment.
calls-every-turn = À chaque tour
    .about = Dès que c’est à toi.
calls-never = Jamais
    .about = Même quand ton temps est presque écoulé.
preference-language = **Langue** de ce qui n’est visible que par toi
    .automatic = La même que Discord
preference-text-only =
    {""}**Texte seul**
    -# Pas d’images dans ce qui n’est visible que par toi.
preference-four-colour =
    {""}**Jeu à quatre couleurs**
    -# Trèfles verts et carreaux bleus.
preference-coach =
    {""}**Coach**
    -# Des conseils à l’entraînement, dans les analyses et aux tables qui l’autorisent.
preference-alerts =
    {""}**M’avertir quand une table s’ouvre**
    -# Sur ce serveur ou dans ce groupe seulement, une fois par heure au plus.
alerts-on = Je te mentionnerai quand une table s’ouvrira ici, une fois par heure au plus.
alerts-off = Je ne te mentionnerai plus quand une table s’ouvrira ici.
preference-hidden =
    {""}**Me masquer**
    -# Reste hors des classements et garde tes stats pour toi.
privacy =
    ### Tes données
    {""}**Ce que je garde :** ton identifiant Discord, ton pseudo le plus récent dans chaque serveur ou groupe privé où tu as joué, tes parties (lieu, date, cartes et demandes), tes tournois, tes scores, tes énigmes du jour et tes préférences.
    {""}**Ce que je ne garde pas :** tes messages, que je ne peux pas lire, ni rien d’autre sur toi.
    {""}**Combien de temps :** jusqu’à ce que tu les effaces. Les données d’un serveur disparaissent 30 jours après qu’il m’a retiré. Dans un groupe privé, ou un serveur que je n’ai pas rejoint, elles disparaissent après 180 jours sans partie.
download-ready = Voici ce que je garde sur toi, sauf l’ordre des paquets, qui dévoile les cartes des autres. L’analyse d’une manche les montre.
download-part = Voici le fichier { $part } de ce que je garde sur toi. La suite arrive.
download-last = Voici le fichier { $part }, le dernier. L’ordre des paquets n’y est pas, car il dévoile les cartes des autres. L’analyse d’une manche les montre.
download-ask = { FORM($wanted, "des") } (place { $seat })
download-empty = Je ne garde rien sur toi : il n’y a rien à télécharger.
download-too-often = Tu viens de demander une copie. Réessaie dans une minute.
too-long = C’est trop long : { $most } caractères au plus.
erase-confirm = Effacer partout ton identifiant, ton pseudo, tes scores et tes préférences ? Tu quitteras tes parties en cours. Les autres garderont leurs scores et te verront comme « Anonyme ». Les messages déjà publiés resteront dans leurs salons. Une exclusion d’une table, d’un tournoi ou d’un classement reste valable. **C’est irréversible.**
erase-done = Tes données sont effacées. Si tu rejoues, tu repars de zéro.

admin-title =
    ### Paramètres du serveur
    -# Ils s’appliquent aux nouvelles tables. Chaque hôte peut ensuite modifier la sienne.
admin-rules = **Règles** · { $game }
admin-pace = **Rythme des ordis**
    .short = Rythme des ordis
pace-brisk = Rapide
pace-steady = Modéré
pace-slow = Lent
admin-threads =
    {""}**Tables dans des fils**
    -# Chaque table s’ouvre dans un fil et ne laisse qu’une ligne dans le salon.
admin-language = **Langue** des nouvelles tables
    .automatic = Celle du serveur s’il est communautaire, sinon de l’hôte
admin-role = **Rôle à mentionner** quand une table s’ouvre, toutes les dix minutes au plus
    .short = Aucun rôle
admin-season =
    {""}**Saison { $season }**
    -# Une nouvelle saison remet les classements à zéro.
season-confirm = Clore la saison { $season } et lancer la saison { $next } ? Les classements et les cotes repartent de zéro. La saison { $season } reste dans le menu Période du classement, tout comme « Depuis le début ».
role-everyone = Je ne mentionnerai pas tout le monde. Crée un rôle pour les gens qui veulent jouer, et choisis-le.
role-not-mentionable = C’est enregistré, mais { $role } ne recevra rien tant que « Permettre à tout le monde de @mentionner ce rôle » sera désactivé dans ses paramètres.
needs-a-moderator = Pour ça, il te faut la permission « Gérer les messages » ou « Gérer le serveur ».
needs-manage-server = Pour ça, il te faut la permission « Gérer le serveur ».
