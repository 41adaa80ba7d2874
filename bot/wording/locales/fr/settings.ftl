preferences-title = ### Tes préférences
preference-calls = **Me mentionner** pour mon tour, un résultat ou une invitation
    .short = Quand te mentionner
calls-when-away = Si j’ai la tête ailleurs
    .about = Seulement si tu n’as rien touché depuis un moment.
calls-every-turn = À chaque tour
    .about = Dès que c’est à toi.
calls-never = Jamais
    .about = Même quand ton temps est presque écoulé.
preference-language = **Langue** des messages que personne d’autre ne voit
    .automatic = Automatique
preference-text-only =
    {""}**Texte seul**
    -# Pas d’images dans les messages que personne d’autre ne voit.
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
    {""}**Ce que je garde :** ton identifiant Discord, ton dernier pseudo dans chaque serveur ou groupe privé où tu as joué, tes parties (où, quand, les cartes et chaque coup), tes tournois, le rôle de champion que tu portes ou as choisi,  tes scores, tes énigmes du jour (quand et où tu les as faites) et tes préférences.
    {""}**Ce que je ne garde pas :** tes messages, ni rien d’autre sur toi. Je ne peux pas les lire. Je compte seulement ceux qui arrivent sous une table, pour qu’elle reste visible.
    {""}**Combien de temps :** jusqu’à ce que tu effaces tes données. Celles d’un serveur disparaissent 30 jours après qu’on m’en a retiré. Dans un groupe privé, ou un serveur que je n’ai pas rejoint, elles disparaissent après 180 jours sans partie.
download-ready = Voici ce que je garde sur toi. Les cartes des autres n’y sont pas, mais l’analyse d’une partie les montre.
download-part = Voici le fichier { $part } de ce que je garde sur toi. La suite arrive.
download-last = Voici le fichier { $part }, le dernier. Les cartes des autres n’y sont pas, mais l’analyse d’une partie les montre.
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
admin-pace = **Vitesse des ordis**
    .short = Vitesse des ordis
pace-brisk = Rapide
pace-steady = Normale
pace-slow = Lente
admin-threads =
    {""}**Tables dans des fils**
    -# Chaque table s’ouvre dans un fil et ne laisse qu’une ligne dans le salon.
admin-language = **Langue** des tables, et des joueurs dont Discord est en anglais
    .automatic = Automatique
admin-role = **Rôle à mentionner** quand une table s’ouvre, toutes les dix minutes au plus
    .short = Aucun rôle
admin-season =
    {""}**Saison { $season }**
    -# Une nouvelle saison remet les classements à zéro.
season-confirm = Terminer la saison { $season } et lancer la saison { $next } ? Les classements et les cotes repartent de zéro. Tu pourras toujours voir la saison { $season } et les scores depuis le début.
role-everyone = Je ne mentionnerai pas tout le monde. Crée un rôle pour les gens qui veulent jouer, et choisis-le.
role-not-mentionable = C’est enregistré, mais { $role } ne recevra rien tant que « Permettre à tout le monde de @mentionner ce rôle » sera désactivé dans ses paramètres.
needs-a-moderator = Pour ça, il te faut la permission « Gérer les messages » ou « Gérer le serveur ».
needs-manage-server = Pour ça, il te faut la permission « Gérer le serveur ».
