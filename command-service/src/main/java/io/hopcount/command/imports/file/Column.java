package io.hopcount.command.imports.file;

import java.util.List;
import org.springframework.jdbc.support.JdbcUtils;

/**
 * What a file can say about a link, and the headers that say it, best first. Headers are compared without case,
 * accents, spaces and punctuation. Where two columns list a name, the earlier one has the first pick.
 */
public enum Column {
    URL("destinationurl longurl targeturl originalurl destination target destinationlink longlink originallink"
            + " fullurl finalurl redirectto redirectsto redirecturl landingpage landingpageurl zielurl ziel url urls"
            + " uri webaddress website webpage weblink hyperlink href link links enlace lien"),
    CODE("code shortcode customcode keyword slug customslug backhalf custombackhalf alias customalias key shortname"
            + " kurzel kurzcode codigo"),
    CUSTOM_LINK("customlink custombitlink custombitlinks customurl"),
    SHORT_URL("shorturl shortlink bitlink bitly shortenedurl shortenedlink kurzlink link"),
    ALIASES("aliases"),
    DOMAIN("domain shortdomain"),
    TITLE("title linktitle pagetitle name linkname titel titre titulo description"),
    TAGS("tags tag labels label categories category"),
    NOTES("notes note comments comment description"),
    CREATED_AT("createdat datecreated created createdon creationdate createddate timestamp dateadded added date datum"),
    CLICKS("clicks totalclicks engagements totalengagements visits visitcount visitscount hits clickcount klicks"),
    IMPORTED_CLICKS("importedclicks"),
    STATUS("status state"),
    ENABLED("enabled active"),
    ARCHIVED("archived"),
    BANNED("banned takendown"),
    PASSWORD("haspassword password"),
    STARTS_AT("startsat validsince validfrom"),
    EXPIRES_AT("expiresat expirein expires expireson expiry expirydate expiration expirationdate validuntil"),
    MAX_CLICKS("maxclicks maxvisits clicklimit"),
    CLICKS_LEFT("clicksleft"),
    IDLE_DAYS("idledays"),
    FALLBACK_URL("fallbackurl expiredurl"),
    RULES("rules"),
    VARIANTS("variants"),
    UTM_SOURCE("utmsource"),
    UTM_MEDIUM("utmmedium"),
    UTM_CAMPAIGN("utmcampaign"),
    UTM_TERM("utmterm"),
    UTM_CONTENT("utmcontent"),
    FORWARD_QUERY("forwardquery"),
    REDIRECT_STATUS("redirectstatus");

    public static final List<Column> DATES = List.of(CREATED_AT, STARTS_AT, EXPIRES_AT);

    private final String names;

    Column(String names) {
        this.names = names;
    }

    List<String> names() {
        return List.of(names.split(" ", -1));
    }

    /** As the API spells it, such as {@code createdAt}. */
    public String field() {
        return JdbcUtils.convertUnderscoreNameToPropertyName(name());
    }
}
